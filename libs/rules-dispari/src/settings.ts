import { Flag, Int, Nested, OneOf, Settings } from '#ruleset';
import { NAME_LANGUAGES, type NameLanguage } from './names.js';
import { People, STYLE_CAPS, Talent } from './talents/talent.js';

export class DispariSettings extends Settings {
  @Int({ min: 4, max: 400, default: 16 }) characteristicPoints!: number;
  @Int({ min: 0, max: 400, default: 8 }) professionPoints!: number;
  @OneOf(NAME_LANGUAGES, { default: 'en' }) readyMadeNames!: NameLanguage;

  // The optional chapters and the author's later additions.
  @OneOf(Object.keys(STYLE_CAPS), { default: 'basic' }) talents!: keyof typeof STYLE_CAPS;
  @Flag({ default: false }) talentsFromProfessions!: boolean;
  @Nested(Talent, { list: true, default: [] }) talentsOnOffer!: Talent[];
  @Nested(People, { list: true, default: [] }) peoples!: People[];
  @Flag({ default: true }) magic!: boolean;
  @Flag({ default: true }) loot!: boolean;
  @Flag({ default: false }) reactions!: boolean;
  @Flag({ default: false }) persuasion!: boolean;

  // The readings: figures for which the copy of the book is damaged.
  @Int({ min: 0, max: 100, default: 1 }) startingLuck!: number;
  @Int({ min: 0, max: 1440, default: 10 }) firstAidMinutes!: number;
  @Int({ min: 0, max: 100, default: 1 }) firstAidBlunder!: number;
  @Int({ min: 1, max: 100, default: 1 }) stoneRange!: number;
  @Int({ min: 1, max: 10_000, default: 20 }) pistolRange!: number;
  @Int({ min: 1, max: 10_000, default: 30 }) crossbowRange!: number;
  @Int({ min: 1, max: 10_000, default: 40 }) rifleRange!: number;
  @Int({ min: 1, max: 100, default: 4 }) bowRange!: number;
  @Int({ min: 0, max: 100, default: 2 }) reloadDifficulty!: number;
  @Int({ min: 0, max: 10, default: 1 }) weakArcherDice!: number;
  @Int({ min: 1, max: 100, default: 4 }) spellDifficulty!: number;
  @Int({ min: 0, max: 5, default: 1 }) spellDamageOnOne!: number;
  @Int({ min: 0, max: 5, default: 0 }) spellDamageOnSeveral!: number;
}
