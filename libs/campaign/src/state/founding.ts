import { AnyObject, copy, defineEvent, excerpt, Id, type JsonObject, Name } from '#ruleset';
import { msg } from '../locales/index.js';
import { campaignStateOf } from './state.js';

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
  evolve(state, { id, name, ruleset, settings, timeZone }) {
    campaignStateOf(state).campaign = { id, name, ruleset, timeZone };
    Object.assign(state.settings, copy(settings));
  },
  words: ({ name }) => msg('The campaign “{name}” begins.', { name: excerpt(name, 200) }),
});
