import { EntrySeq, Flag, kit, refuse } from '#ruleset';
import { msg } from '../../locales/index.js';
import type { SharedRule } from '../../state/feature.js';

const { rule, event } = kit();

class Star {
  @EntrySeq() entry!: number;
  @Flag({ default: true, description: 'False takes the star off.' }) starred?: boolean;
}

export const entryStarred = event({
  type: 'EntryStarred',
  data: Star,
  words: ({ entry, starred }) =>
    starred ? msg('Entry {entry} is starred.', { entry }) : msg('Entry {entry} loses its star.', { entry }),
});

export const starEntry: SharedRule = {
  ...rule({
    type: 'StarEntry',
    label: msg('Star a moment'),
    data: Star,
    player: () => [],
    decide({ seq }, { entry, starred = true }) {
      if (entry >= seq) {
        refuse(
          'no-such-entry',
          [],
          msg('There is no entry {seq}: the latest is {latest}.', { seq: entry, latest: seq - 1 }),
        );
      }
      return [entryStarred({ entry, starred })];
    },
  }),
  about: ({ entry }: Star) => entry,
};
