import { IsNull, Not } from 'typeorm';
import type { CampaignState } from '#campaign';
import { characterOn, type Command, excerpt, type GameEvent, PARTY } from '#ruleset';
import type { Batch } from '../../projecting/batch.js';
import type { EntryContext } from '../../projecting/entry-context.js';
import type { ProjectionWriter } from '../../projecting/writer.js';
import type { NewRow } from '../../schema/rows.js';
import { handoversIn, type Movement, Tally } from './movements.js';
import { type MovementKind, TransferRow } from './rows.js';

type Row = NewRow<TransferRow>;

const LONGEST_REASON = 500;
const MOVED_AT = 'SELECT 1 FROM projected_transfers WHERE projection = ? AND seq IN (?, ?) AND place = ? LIMIT 1';

/** Those whose belongings the entry may have changed. */
function holdersIn({ changes }: EntryContext): Set<string> {
  const moved = changes.filter(({ field }) => field === 'money' || field.startsWith('items'));
  return new Set([PARTY, ...moved.map(({ character }) => character)]);
}

function reasonOf({ data }: Command, note?: string): string | null {
  const said = [data.reason ?? data.text, note].filter((each) => typeof each === 'string' && each.trim() !== '');
  return excerpt([...new Set(said)].join(' · '), LONGEST_REASON) || null;
}

/** Makes the rows of one entry, numbered in turn. */
class RowMaker {
  private n = 0;

  constructor(private readonly context: EntryContext) {}

  rows(movements: Movement[], kind: MovementKind, place: number, command: Command, note?: string): Row[] {
    const { entry, transition, speech } = this.context;
    const nameOf = (id: string | null): string | null => (id === null || id === PARTY ? null : speech.name(id));
    const isOpen = (id: string): boolean =>
      id === PARTY || (characterOn(transition.after, id) ?? characterOn(transition.before, id))?.kind === 'pc';
    return movements.map((movement) => ({
      ...movement,
      ...{ seq: entry.seq, n: this.n++, since: entry.seq, until: null, place, kind },
      giverName: nameOf(movement.giver),
      receiverName: nameOf(movement.receiver),
      command: command.type,
      reason: reasonOf(command, note),
      // A handover is in the entry for its readers to see. The rest is read off the sheets.
      gmOnly: Number(kind !== 'handover' && !isOpen((movement.giver ?? movement.receiver)!)),
    }));
  }
}

/** Every way in which an entry moves money or items. No game declares them: they are read off the sheets. */
export function projectMovements(batch: Batch, context: EntryContext): void {
  const { definition, transition } = context;
  const { before, after, stood } = transition;
  const { seq, body } = context.entry;
  const holders = holdersIn(context);
  const isStill = holders.size === 1 && before.party === after.party;
  if (isStill && !body.replaces && handoversIn(body.events).length === 0) return;

  const maker = new RowMaker(context);
  const rowsAt = (place: number, events: GameEvent[], changes: Tally, command: Command, note?: string): Row[] => {
    const handovers = handoversIn(events);
    return [
      ...maker.rows(handovers, 'handover', place, command, note),
      ...maker.rows(changes.minus(handovers).rest(), 'sheet', place, command, note),
    ];
  };
  const playedOn = (state: CampaignState, events: GameEvent[]): Tally => {
    const next = definition.evolve(state, events);
    return new Tally().changes(state, next, next === state ? [] : [PARTY, ...Object.keys(next.characters)]);
  };
  const own = body.replaces ? playedOn(before, body.events) : new Tally().changes(before, after, holders);
  const rows = rowsAt(seq, body.events, own, body.command, body.note);
  const redone = body.replaces?.find(({ played }) => played);
  if (stood && redone?.played && redone.restores === undefined)
    rows.push(...rowsAt(redone.place, redone.events, playedOn(stood, redone.events), redone.played.command));
  for (const row of rows) batch.add(TransferRow, row);
  if (!body.replaces) return;

  batch.edit(async (writer) => {
    const { gone, back } = await replaceRows(writer, context);
    const unexplained = new Tally().changes(before, after, holders).plus(gone).minus(back).minus(rows).rest();
    if (unexplained.length === 0) return;
    const leftOver = new Tally().plus(unexplained).plus(await takeLeftOvers(writer, seq, unexplained));
    await writer.insert(TransferRow, maker.rows(leftOver.rest(), 'correction', seq, body.command));
  });
}

/** Ends the rows of the entries that a correction replaces, and copies those that an undo brings back. */
async function replaceRows(writer: ProjectionWriter, { entry }: EntryContext): Promise<{ gone: Row[]; back: Row[] }> {
  const [gone, back]: [Row[], Row[]] = [[], []];
  const kind = Not<MovementKind>('correction');
  for (const { entry: seq, place, restores } of entry.body.replaces ?? []) {
    // Most entries move nothing, and plain SQL tells so faster than the queries below.
    if ((await writer.run(MOVED_AT, seq, restores ?? seq, place)).length === 0) continue;
    const standing = { seq, place, kind, until: IsNull() };
    gone.push(...(await writer.find(TransferRow, standing)));
    await writer.update(TransferRow, standing, { until: entry.seq });
    if (restores === undefined) continue;
    const versions = await writer.find(TransferRow, { seq: restores, place, kind });
    if (versions.some(({ until }) => until === null)) continue;
    const copies = versions
      .filter(({ since }) => since === restores)
      .map((row) => ({ ...row, since: entry.seq, until: null }));
    await writer.insert(TransferRow, copies);
    back.push(...copies);
  }
  return { gone, back };
}

/** Ends what earlier corrections left over of the same things, so that a void and its undo leave nothing. */
async function takeLeftOvers(writer: ProjectionWriter, until: number, like: readonly Movement[]): Promise<Row[]> {
  const keyOf = ({ giver, receiver, item }: Movement): string => `${giver ?? receiver} ${item}`;
  const keys = new Set(like.map(keyOf));
  const all = await writer.find(TransferRow, { kind: 'correction', until: IsNull() });
  const taken = all.filter((row) => keys.has(keyOf(row)));
  for (const { seq, n, since } of taken) await writer.update(TransferRow, { seq, n, since }, { until });
  return taken;
}
