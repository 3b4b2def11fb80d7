// These events hold only what their command said. The state keeps which pages exist, and a read model their contents,
// so that no rule can copy a secret name or alias into a public entry.

import { CharacterId, EntrySeq, excerpt, Id, kit, listed, Name, OneOf, Text, type Words } from '#ruleset';
import { msg } from '../../locales/index.js';
import { campaignStateOf } from '../../state/state.js';

const { event } = kit();

export const LORE_KINDS = ['person', 'place', 'faction', 'item', 'other'] as const;
export type LoreKind = (typeof LORE_KINDS)[number];

/** An id as a sentence shows it. Its name would not do, since that may have been changed in secret. */
export const spelledOut = (id: string): string => id.replaceAll('-', ' ');

export class LoreDetails {
  @Name({ list: { unique: true }, optional: true, description: 'All of its other names.' }) aliases?: string[];
  @Text({ optional: true, mayBeBlank: true }) text?: string;
  @CharacterId({ optional: true, description: 'The character whose page this is.' }) character?: string;
}

export class AddedLore extends LoreDetails {
  @Id() lore!: string;
  @OneOf(LORE_KINDS) kind!: LoreKind;
  @Name() name!: string;
  @EntrySeq({ optional: true, description: 'The entry to reveal, if it was made in secret.' }) secretAt?: number;
}

export class LoreChange extends LoreDetails {
  @Id({ description: 'A page, or a character.' }) lore!: string;
  @OneOf(LORE_KINDS, { optional: true }) kind?: LoreKind;
  @Name({ optional: true }) name?: string;
}

export class LoreMerger {
  @Id() lore!: string;
  @Id({ description: 'The page that stays, and gains the other’s names.' }) into!: string;
}

export class Dismissal {
  @Id() lore!: string;
  @EntrySeq({ description: 'The entry that does not mean it after all.' }) entry!: number;
}

export const loreAdded = event({
  type: 'LoreAdded',
  data: AddedLore,
  evolve(state, { lore, secretAt = 0 }) {
    const campaign = campaignStateOf(state);
    campaign.lore ??= {};
    campaign.lore[lore] = secretAt;
  },
  words: ({ name }) => msg('{name} gets a page.', { name: excerpt(name) }),
});

function changeWords({ lore, name, aliases }: LoreChange): Words {
  const page = spelledOut(lore);
  if (name) return msg('The page “{page}” is now called {name}.', { page, name: excerpt(name) });
  if (!aliases?.length) return msg('The page “{page}” is updated.', { page });
  return msg('The page “{page}” also goes by {aliases}.', {
    page,
    aliases: listed(aliases.map((each) => excerpt(each))),
  });
}

export const loreChanged = event({ type: 'LoreChanged', data: LoreChange, words: changeWords });

export const loreMerged = event({
  type: 'LoreMerged',
  data: LoreMerger,
  words: ({ lore, into }) =>
    msg('“{page}” and “{other}” prove to be one.', { page: spelledOut(lore), other: spelledOut(into) }),
});

export const mentionDismissed = event({
  type: 'MentionDismissed',
  data: Dismissal,
  words: ({ lore, entry }) => msg('Entry {entry} is not about “{page}”.', { entry, page: spelledOut(lore) }),
});

export const LORE_EVENTS = [loreAdded, loreChanged, loreMerged, mentionDismissed];
