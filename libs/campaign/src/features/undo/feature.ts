import { historyCommand } from '../../engine/decision.js';
import { msg } from '../../locales/index.js';
import type { Feature } from '../../state/feature.js';
import { entryUndone } from '../corrections/events.js';
import { UndoEntry } from '../corrections/shapes.js';
import { checkMayUndo } from '../corrections/void.js';
import { undoEntry } from './undo.js';

const undoing = historyCommand({
  type: 'UndoEntry',
  label: msg('Undo an entry'),
  data: UndoEntry,
  forPlayers: true,
  checkPlayer: ({ history, sender }, { entry }) => checkMayUndo(history, sender, entry),
  decideOnHistory: undoEntry,
});

export const undo: Feature = { historyCommands: [undoing], events: [entryUndone] };
