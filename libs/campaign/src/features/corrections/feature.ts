import { historyCommand } from '../../engine/decision.js';
import { msg } from '../../locales/index.js';
import type { Feature } from '../../state/feature.js';
import { amendEntry } from './amend.js';
import { entriesVoided, entryAmended } from './events.js';
import { AmendEntry, VoidEntries } from './shapes.js';
import { checkMayVoid, voidEntries } from './void.js';

const voiding = historyCommand({
  type: 'VoidEntries',
  label: msg('Void entries'),
  data: VoidEntries,
  forPlayers: true,
  checkPlayer: ({ history, sender }, { entries }) => checkMayVoid(history, sender, entries),
  async decideOnHistory({ history, trace }, data) {
    trace.answers.push(...data.entries);
    return { events: [entriesVoided(data)], replaces: await voidEntries(history, data.entries) };
  },
});

const amending = historyCommand({
  type: 'AmendEntry',
  label: msg('Amend an entry'),
  data: AmendEntry,
  forPlayers: false,
  canWaive: () => true,
  async decideOnHistory(context, { entry, data, reason }) {
    const { replacement, secret } = await amendEntry(context, { entry, data, path: 'data.data', voided: [] });
    context.trace.answers.push(entry);
    return { events: [entryAmended({ entry, reason })], replaces: [replacement], secret };
  },
});

export const corrections: Feature = {
  historyCommands: [voiding, amending],
  events: [entriesVoided, entryAmended],
};
