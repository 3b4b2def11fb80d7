import { msg } from './locales/index.js';

export const ROLE_NAMES = {
  gm: msg('GM'),
  player: msg('Player'),
  viewer: msg('Viewer'),
};
