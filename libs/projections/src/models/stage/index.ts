import { calledOnStage, type GameDefinition, sentOffStage, sessionEnded, type Transition } from '#campaign';
import { characterOn, type Command, type GameEvent } from '#ruleset';
import type { Batch } from '../../projecting/batch.js';
import type { EntryContext } from '../../projecting/entry-context.js';
import type { ReadModel } from '../../read-model.js';
import { type Cue, CueRow, Cues1700000004140 } from './rows.js';

const DROP_CUES = 'DELETE FROM projected_cues WHERE projection = ? AND place = ? AND seq < ?';
/** A fight or a round that is decided again still begins where it did. */
const DROP_AMENDED_CUES = `${DROP_CUES} AND cue NOT IN ('fight', 'round')`;

/** When NPCs come and go. It asks nothing of a game but its scene, and nothing of old entries but their events. */
export const stage: ReadModel = {
  name: 'stage',
  version: 1,
  tables: [CueRow],
  migrations: [Cues1700000004140],

  project(batch) {
    const ownEvents = new Set(batch.sources.definition.ruleSet.events.map(({ type }) => type));
    const addAll = (context: EntryContext): void => addCues(batch, context, ownEvents);
    for (const context of batch.entries) {
      addAll(context);
      dropReplacedCues(batch, context, addAll);
    }
  },
};

function addCues(batch: Batch, context: EntryContext, ownEvents: ReadonlySet<string>): void {
  const { definition, transition } = context;
  const { seq, body } = context.entry;
  const add = (place: number, cue: Cue, character = ''): void => batch.add(CueRow, { place, seq, cue, character });
  const addStanding = (place: number, events: readonly GameEvent[], clears: boolean): void => {
    if (clears || sessionEnded.in(events).length > 0) return add(place, 'clears');
    const acts = events.filter(({ type }) => ownEvents.has(type) || type === calledOnStage.type);
    for (const id of definition.named(undefined, acts))
      if (characterOn(transition.after, id)?.kind === 'npc') add(place, 'enters', id);
    for (const id of sentOffStage.in(events).flatMap(({ characters }) => characters)) add(place, 'leaves', id);
  };

  const turn = body.replaces ? undefined : turnOfScene(definition, transition);
  if (turn && turn !== 'clears') add(seq, turn);
  addStanding(seq, body.events, turn === 'clears');
  for (const { place, events, played, restores } of body.replaces ?? [])
    if (restores === undefined) addStanding(place, events, endsFight(definition, played?.command));
}

function dropReplacedCues(batch: Batch, { entry }: EntryContext, addAll: (context: EntryContext) => void): void {
  for (const { place, events, restores } of entry.body.replaces ?? []) {
    const isAmended = events.length > 0 && restores !== place;
    batch.edit(async (writer) => void (await writer.run(isAmended ? DROP_AMENDED_CUES : DROP_CUES, place, entry.seq)));
    if (restores !== undefined) batch.restore(restores, place, addAll);
  }
}

function turnOfScene({ ruleSet }: GameDefinition, { before, after }: Transition): Cue | undefined {
  if (before.game === after.game) return undefined;
  const [was, is] = [ruleSet.scene?.(before), ruleSet.scene?.(after)];
  if (was?.round === is?.round) return undefined;
  if (!is) return 'clears';
  return was ? 'round' : 'fight';
}

function endsFight({ ruleSet }: GameDefinition, command: Command | undefined): boolean {
  return ruleSet.actions.some((action) => action.kind === 'endScene' && action.command === command?.type);
}
