import { characterOn, freeId, Id, idFromName, kit, Name, OneOf, PARTY, type Play, refuse } from '#ruleset';
import { msg } from '../../locales/index.js';
import { findCharacter } from '../../state/lookups.js';
import {
  Dismissal,
  LORE_KINDS,
  loreAdded,
  LoreChange,
  loreChanged,
  LoreDetails,
  type LoreKind,
  loreMerged,
  LoreMerger,
  mentionDismissed,
} from './events.js';
import { checkPageExists, hasPage, isSecretPage, SentInSecret, wasAddedInSecret } from './pages.js';

const { rule } = kit();

class NewLore extends LoreDetails {
  @Id({ optional: true, description: 'Made from the name when left out.' }) id?: string;
  @OneOf(LORE_KINDS) kind!: LoreKind;
  @Name() name!: string;
  @SentInSecret() gmOnly?: boolean;
}

/**
 * A numbered id would tell the table that the plain one is taken. So a public page may have the id of a secret page,
 * whose known half it becomes, or that of an NPC.
 */
function newPageId({ state, seq }: Play, { id, name, kind, character, gmOnly }: NewLore): string {
  const isTaken = (each: string): boolean => {
    if (each === PARTY) return true;
    if (hasPage(state, each) && (gmOnly || !wasAddedInSecret(state, each))) return true;
    return characterOn(state, each)?.kind === 'pc' && (kind !== 'person' || (character ?? each) !== each);
  };
  if (id === undefined) return freeId(idFromName(name, `page-${seq}`), isTaken);
  if (isTaken(id))
    refuse(
      'id-taken',
      [],
      msg('Another page is filed under “{page}”. Change that one, or file this under another name.', { page: id }),
    );
  return id;
}

export const addLore = rule({
  type: 'AddLore',
  label: msg('Add a person, place or thing'),
  data: NewLore,
  inSecret: { gmOnly: true },
  secret: ({ gmOnly }) => gmOnly === true,
  madeIds: (events) => ({ id: loreAdded.in(events)[0]?.lore }),
  decide(play, data) {
    const { kind, name, aliases, text, character, gmOnly } = data;
    if (character) findCharacter(play.state, character);
    const [lore, secretAt] = [newPageId(play, data), gmOnly ? play.seq : undefined];
    return [loreAdded({ lore, kind, name, aliases, text, character, secretAt })];
  },
});

export const changeLore = rule({
  type: 'ChangeLore',
  label: msg('Change a page'),
  data: LoreChange,
  secret: ({ lore }, state) => isSecretPage(state, lore),
  decide({ state }, { lore, ...change }) {
    checkPageExists(state, lore);
    if (Object.values(change).every((value) => value === undefined))
      refuse('nothing-to-change', [], msg('Say what changes on the page.'));
    if (change.character) findCharacter(state, change.character);
    return [loreChanged({ lore, ...change })];
  },
});

export const mergeLore = rule({
  type: 'MergeLore',
  label: msg('Merge two pages'),
  data: LoreMerger,
  secret: ({ lore, into }, state) => isSecretPage(state, lore) || isSecretPage(state, into),
  decide({ state }, { lore, into }) {
    for (const id of [lore, into]) checkPageExists(state, id);
    if (lore === into) refuse('same-lore', [], msg('Choose two different pages to merge.'));
    return [loreMerged({ lore, into })];
  },
});

export const dismissMention = rule({
  type: 'DismissMention',
  label: msg('Dismiss a wrong link'),
  data: Dismissal,
  secret: ({ lore }, state) => isSecretPage(state, lore),
  decide(play, { lore, entry }) {
    checkPageExists(play.state, lore);
    if (entry >= play.seq) refuse('no-such-entry', [], msg('There is no entry {entry} before this one.', { entry }));
    play.answers(entry);
    return [mentionDismissed({ lore, entry })];
  },
});
