import { AnyObject, copy, defineEvent, excerpt, Id, type JsonObject, Name } from '#ruleset';
import { stateOf } from '../state.js';

export const CREATE_CAMPAIGN = 'CreateCampaign';

/** Entry 1's command and event alike. It holds every setting, so that a later change of a default cannot move the past. */
export class Founding {
  @Id() id!: string;
  @Name() name!: string;
  @Id() ruleset!: string;
  @AnyObject() settings!: JsonObject;
  @Name() timeZone!: string;
}

export const campaignCreated = defineEvent({
  type: 'CampaignCreated',
  data: Founding,
  evolve(table, { id, name, ruleset, settings, timeZone }) {
    stateOf(table).campaign = { id, name, ruleset, timeZone };
    Object.assign(table.settings, copy(settings));
  },
  words: ({ name }) => ({
    en: `The campaign “${excerpt(name, 200)}” begins.`,
    it: `Comincia la campagna «${excerpt(name, 200)}».`,
  }),
});
