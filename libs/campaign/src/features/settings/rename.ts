import { excerpt, kit, Name } from '#ruleset';
import { msg } from '../../locales/index.js';
import { campaignStateOf } from '../../state/state.js';

const { rule, event } = kit();

class RenameCampaign {
  @Name() name!: string;
}

/** The id stays, so links, members and play files keep working. */
export const campaignRenamed = event({
  type: 'CampaignRenamed',
  data: RenameCampaign,
  evolve(state, { name }) {
    campaignStateOf(state).campaign.name = name;
  },
  words: ({ name }) => msg('The campaign is now called “{name}”.', { name: excerpt(name, 200) }),
});

export const renameCampaign = rule({
  type: 'RenameCampaign',
  label: msg('Rename the campaign'),
  data: RenameCampaign,
  decide: (_play, { name }) => [campaignRenamed({ name })],
});
