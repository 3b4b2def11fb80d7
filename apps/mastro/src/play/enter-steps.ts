import type { PlayResult } from '#api';
import { createdBy, pacedSheets, type Transition, uncachedSummaryOf } from '#campaign';
import { Pace } from '#ledger';
import { cast, characterOn, findNamed, Refusal, translate, type Words } from '#ruleset';
import { type Draft, headOf, keyOf, retryOf } from '#scribe';
import type { Caller } from '../access/caller.js';
import { msg } from '../locales/index.js';
import { atLine, onLine } from './line-refusal.js';
import type { PlayFile } from './play-file.js';
import { findRepeat } from './repeats.js';
import { type Labels, readStep } from './step.js';
import type { LineWarning } from './yaml.js';

/** A step's idempotency key has this scope instead of a sender's, so that any GM can play the same file again. */
const SCOPE = 'play file';
const STEPS_AT_A_TIME = 200;
const MOST_WARNINGS = 100;

export type Progress = (done: number, total: number) => void;

/** Enters the steps that are new at the file's end. The first bad step throws, and the draft is then dropped whole. */
export async function enterSteps(
  draft: Draft,
  file: PlayFile,
  caller: Caller,
  { progress, dryRun }: { progress?: Progress; dryRun?: boolean } = {},
): Promise<Omit<PlayResult, 'dryRun'>> {
  const labels: Labels = new Map();
  const story: PlayResult['story'] = [];
  const namesakes: LineWarning[] = [];
  const [headBefore, requests] = [draft.history.seq, [] as string[]];
  let ledgerRolls = 0;
  const pace = new Pace();
  const nameOf = (position: number): string => `${position} ${file.id}`;
  for (let from = 0; from < file.steps.length; from += STEPS_AT_A_TIME) {
    const steps = file.steps.slice(from, from + STEPS_AT_A_TIME);
    const entered = await draft.findByKeys(steps.map((_, index) => keyOf(SCOPE, nameOf(from + index))));
    for (const [index, { line, raw }] of steps.entries()) {
      if (pace.isDue) await pace.giveWay();
      if (draft.isFull) await draft.makeRoom();
      await onLine(line, async () => {
        const { request, label } = await readStep(draft.history, raw, labels);
        const { rollMissing = file.rollMissing, ...asked } = request;
        const retry = retryOf(SCOPE, nameOf(from + index), asked);
        let entry = entered.get(retry.key);
        if (entry && entry.body.request !== retry.request) throw stepChanged(entry.seq, file.id);
        if (!entry) {
          const transition = await draft.enter({ ...asked, rollMissing }, caller, retry).catch(withRollMissingHint);
          story.push({
            seq: transition.entry.seq,
            line,
            // A draft keeps its entries after it has let their states go.
            summary: translate(uncachedSummaryOf(draft.history.definition, transition), caller.reader.language),
          });
          for (const words of namesakesIn(transition)) namesakes.push({ line, words });
          entry = transition.entry;
          requests.push(retry.request);
          ledgerRolls += entry.body.rolls.filter(({ source }) => source === 'ledger').length;
        }
        if (label) labels.set(label, entry.seq);
      });
    }
    await draft.makeRoom();
    progress?.(from + steps.length, file.steps.length);
  }
  const { definition, state } = draft.history;
  const counts = { added: story.length, skipped: file.steps.length - story.length };
  return {
    campaign: draft.base.id,
    ruleset: definition.ruleSet.id,
    head: headOf(draft),
    ...counts,
    story,
    warnings: [...newWarnings(file, story), ...namesakes]
      .sort((one, other) => one.line - other.line)
      .slice(0, MOST_WARNINGS)
      .map(({ line, words }) => ({ line, message: translate(atLine(line, words), caller.reader.language) })),
    ledgerRolls,
    repeats: dryRun && counts.skipped === 0 ? await findRepeat(draft.history, headBefore, requests) : undefined,
    characters: await pacedSheets(definition, state, caller.reader),
    settings: { ...state.settings },
  };
}

/** Steps that were entered before cannot be changed any more, so nothing more is said of them. */
function newWarnings({ steps, warnings }: PlayFile, story: PlayResult['story']): LineWarning[] {
  const from = story.length === steps.length ? 0 : (story[0]?.line ?? Infinity);
  return warnings.filter(({ line }) => line >= from);
}

/** Only for an id that was made from the name: whoever gives another id knows of the first. */
function namesakesIn({ entry: { body }, before, after }: Transition): Words[] {
  if (body.command.data.id !== undefined) return [];
  return createdBy(body.events).flatMap((id) => {
    const name = characterOn(after, id)?.name ?? '';
    return findNamed(cast(before), name)
      ? msg('Another character is already called {name}. This one has the id {id}.', { name, id })
      : [];
  });
}

function stepChanged(seq: number, id: string): Refusal {
  return new Refusal(
    'conflict',
    'step-changed',
    msg(
      'This step has changed since it was entered as entry {seq}. Put it back as it was, and correct it with AmendEntry or VoidEntries at the end of the file. If this is not the file "{id}" that was played before, give it an id: of its own.',
      { seq, id },
    ),
  );
}

function withRollMissingHint(error: unknown): never {
  if (!(error instanceof Refusal) || error.code !== 'roll-needed') throw error;
  const words = msg('{reason} Put it under dice:, or let the ledger roll with rollMissing: true.', {
    reason: error.words,
  });
  throw new Refusal(error.kind, error.code, words, error.details);
}
