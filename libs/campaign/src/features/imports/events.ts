import { excerpt, type GameState, kit, type Words } from '#ruleset';
import { msg } from '../../locales/index.js';
import { campaignStateOf } from '../../state/state.js';
import { ImportedMessage } from './shapes.js';

const { event } = kit();

/** The prefix keeps a name such as `__proto__` an ordinary key. */
const keyOf = (speaker: string): string => `@${speaker}`;

/** The character that a speaker was last imported as. */
export function matchOf(state: GameState, speaker: string): string | undefined {
  return campaignStateOf(state).speakers?.[keyOf(speaker)];
}

const ROLLS_IN_A_SUMMARY = 3;

function gistOf({ title, text, rolls = [] }: ImportedMessage): string {
  const results = rolls
    .slice(0, ROLLS_IN_A_SUMMARY)
    .map(({ formula, total }) =>
      [formula && excerpt(formula, 40), total].filter((part) => part !== undefined).join(' = '),
    );
  const parts = [title && excerpt(title, 100), results.join(', '), text && excerpt(text, 200)];
  return parts.filter(Boolean).join(' · ').replaceAll('\n', ' ');
}

function wordsOf(message: ImportedMessage): Words {
  const { speaker, cut } = message;
  const gist = gistOf(message) || msg('a message with no words');
  const said = cut ? msg('{gist} (cut to fit)', { gist }) : gist;
  return speaker ? msg('{speaker}: {said}', { speaker: excerpt(speaker), said }) : msg('In the chat: {said}', { said });
}

export const messageImported = event({
  type: 'MessageImported',
  data: ImportedMessage,
  evolve(game, { speaker, character }) {
    if (!speaker || matchOf(game, speaker) === character) return;
    const speakers = (campaignStateOf(game).speakers ??= {});
    if (character) speakers[keyOf(speaker)] = character;
    else delete speakers[keyOf(speaker)];
  },
  words: wordsOf,
});

/** What only the GM could read in the public message before it. */
export const gmTextImported = event({
  type: 'GmTextImported',
  data: ImportedMessage,
  words: (message) => msg('(for the GM) {words}', { words: wordsOf(message) }),
});
