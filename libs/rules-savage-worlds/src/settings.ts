import { Flag, type Game, type Play, refuse, Settings } from '#ruleset';
import { msg } from './locales/index.js';

export class TableSettings extends Settings {
  @Flag({ default: true }) actAfterShaken!: boolean;
  @Flag({ default: true }) epicDeath!: boolean;
  @Flag({ default: true }) simpleFear!: boolean;
  @Flag({ default: true }) controlledFalls!: boolean;
  @Flag({ default: true }) chaseLength!: boolean;
  @Flag({ default: true }) sanity!: boolean;
  @Flag({ default: true }) distract!: boolean;
  @Flag({ default: true }) temptation!: boolean;
  @Flag({ default: true }) scatter!: boolean;
  @Flag({ default: true }) nonlethalLimit!: boolean;
  @Flag({ default: true }) mercifulBullets!: boolean;
  @Flag({ default: true }) selfLeadership!: boolean;
}

/** Refuses what exists only under a house rule that is off. */
export function needHouseRule<G extends Game & { settings: TableSettings }>(
  play: Play<G>,
  name: keyof TableSettings,
): void {
  if (play.settings[name]) return;
  refuse(
    'house-rule-off',
    [],
    msg('The house rule “{rule}” is off in this campaign. The GM can turn on the setting {name}.', {
      rule: play.label(`settings.${name}`),
      name,
    }),
  );
}
