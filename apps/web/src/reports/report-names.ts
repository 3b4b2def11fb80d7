import { msg } from './locales/index.js';

export const REPORT_NAMES = {
  damage: msg('Damage'),
  advancement: msg('Advancement'),
  dice: msg('Luck of the dice'),
  character_luck: msg('Luck by character'),
  session_luck: msg('Luck by session'),
  faces: msg('Faces of the dice'),
  rolls: msg('Every roll'),
  tests: msg('Tests and attacks'),
  loot: msg('Loot'),
  transfers: msg('Money and items'),
  sessions: msg('Sessions'),
  attendance: msg('Attendance'),
  characters: msg('Characters'),
  entries: msg('Entries'),
  campaigns: msg('The campaign'),
  sheets: msg('Sheets by session'),
  disputes: msg('Disputes'),
};

export type ReportName = keyof typeof REPORT_NAMES;
