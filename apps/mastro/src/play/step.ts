import { DECK } from '#dice';
import { Envelope, type History, type CommandRequest, readCommandRequest, standingOf } from '#campaign';
import {
  allNames,
  asNumber,
  coerce,
  coinsOf,
  didYouMean,
  excerpt,
  fieldsOf,
  isObject,
  type Json,
  type JsonObject,
  malformed,
  nameKey,
  refuse,
  type Shape,
  spelledAs,
} from '#ruleset';
import { msg } from '../locales/index.js';

const LABEL = 'as';
const STEP_OPTIONS = [LABEL, ...[...fieldsOf(Envelope).keys()].filter((name) => name !== 'type' && name !== 'data')];

/** The seq of each earlier step that gave itself a label. */
export type Labels = Map<string, number>;

/** Turns a step into a command request, accepting any letter case and numbers written as text. */
export async function readStep(
  history: History,
  raw: Json,
  labels: Labels,
): Promise<{ request: CommandRequest; label?: string }> {
  const { definition } = history;
  const fields = typeof raw === 'string' ? { [raw]: null } : isObject(raw) ? raw : {};
  const keys = Object.keys(fields).filter((key) => !STEP_OPTIONS.includes(spelledAs(key, STEP_OPTIONS)));
  const key = keys.find((each) => definition.commands.has(spelledAs(each, definition.commands.keys()))) ?? keys[0];
  if (key === undefined) {
    malformed('type', msg('A step is one command, such as "- AddNote: \'{ text: Hello }\'".'));
  }
  const { type, data: shape } = definition.command(spelledAs(key, definition.commands.keys()));
  const stray = keys.find((each) => each !== key);
  if (stray !== undefined) refuseStray(type, stray);

  const entryOf = (word: string): Json => labels.get(nameKey(word)) ?? refuseLabel(word, labels);
  const data = coerceIn(history, shape, fields[key] ?? {}, entryOf);
  if (isObject(data)) await coerceAmendment(history, type, data);
  const labelKey = Object.keys(fields).find((each) => spelledAs(each, [LABEL]) === LABEL);
  const options = Object.entries(fields).filter(([each]) => each !== key && each !== labelKey);
  const envelope = coerce(Envelope, Object.fromEntries(options)) as JsonObject;
  const request = readCommandRequest(definition, { ...envelope, dice: coerceDice(envelope.dice), type, data });
  return { request, label: labelKey && readLabel(fields[labelKey], labels) };
}

/** With the names and the coins that this campaign knows. */
function coerceIn(
  { definition, state }: History,
  shape: Shape,
  value: Json,
  entryOf?: (word: string) => Json,
): Json | undefined {
  const { layout } = definition.ruleSet;
  return coerce(shape, value, entryOf, allNames(layout.names), coinsOf(layout, state.settings));
}

function coerceDice(dice: Json | undefined): Json | undefined {
  if (!isObject(dice)) return dice;
  const face = (raw: Json): Json =>
    typeof raw === 'string' && DECK.includes(spelledAs(raw, DECK)) ? spelledAs(raw, DECK) : asNumber(raw);
  return Object.fromEntries(
    Object.entries(dice).map(([name, roll = null]) => [
      nameKey(name),
      Array.isArray(roll) ? roll.map(face) : asNumber(roll),
    ]),
  );
}

/** An amendment's fields have the shape of the command that it amends. */
async function coerceAmendment(history: History, type: string, data: JsonObject): Promise<void> {
  const amendment = type === 'AmendEntry' ? data : type === 'RuleOnDispute' ? data.amend : undefined;
  if (!isObject(amendment) || !amendment.data) return;
  const entryAt = (seq: Json | undefined): ReturnType<History['entry']> =>
    history.entry(Number.isInteger(seq) ? Number(seq) : 0);
  const amended = await entryAt(amendment.entry ?? (await entryAt(data.dispute))?.body.command.data.entry);
  const shape = amended && history.definition.commands.get(standingOf(amended).played.command.type)?.data;
  if (shape) amendment.data = coerceIn(history, shape, amendment.data);
}

function readLabel(raw: Json | undefined, labels: Labels): string {
  if (typeof raw === 'string' && typeof asNumber(raw) === 'string' && !labels.has(nameKey(raw))) return nameKey(raw);
  malformed(LABEL, msg('as must be a word that no earlier step has used.'));
}

function refuseLabel(word: string, labels: Labels): never {
  const hint = didYouMean(word, labels.keys());
  refuse('no-such-label', [], msg('No earlier step has "as: {word}"{hint}', { word: excerpt(word), hint }));
}

function refuseStray(type: string, stray: string): never {
  const hint = didYouMean(stray, STEP_OPTIONS);
  malformed(
    stray,
    msg(
      "{stray} cannot stand beside {type}{hint} A command's own fields go under it, indented further; a new command needs its own dash; beside it go {beside}.",
      { stray: excerpt(stray), type, hint, beside: STEP_OPTIONS.join(', ') },
    ),
    'unknown-field',
  );
}
