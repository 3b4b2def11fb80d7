import type { WriteUp } from '#api';
import { END_SESSION, type Envelope, type History, START_SESSION } from '#campaign';
import type { Words } from '#ruleset';
import { msg } from '../locales/index.js';
import { Cast } from './cast.js';
import { Doubt } from './doubt.js';
import { hasSecretInside, type Line, linesOf } from './lines.js';
import { readLine } from './read-line.js';

/** One entry of a written-up session. */
export interface Step {
  kind: 'start' | 'note' | 'entry' | 'end';
  envelope: Envelope;
  line?: number;
  text?: string;
  /** For a line that can be an entry or a note: what `asNotes` knows it by. */
  key?: string;
  remarks: Words[];
}

const SECRET_INSIDE = msg('The table will read this. “Secret:” hides text only from the start of a line.');

function noteOf(lines: readonly Line[], remarks: Words[] = [], key?: string): Step {
  const [{ number, secret }, text] = [lines[0]!, lines.map((each) => each.text).join('\n')];
  const envelope = { type: 'AddNote', data: { text }, secret };
  if (!secret && hasSecretInside(text)) remarks.push(SECRET_INSIDE);
  return { kind: 'note', envelope, line: number, text, key, remarks };
}

/** The steps in order. Each is read as the campaign stands, so enter it before asking for the next. */
export function* stepsOf(writeUp: WriteUp, draft: { history: History }): Generator<Step> {
  const { date, title, number, present, text: pasted, asNotes = [] } = writeUp;
  const { definition, state } = draft.history;
  const [presentation, cast] = [definition.presentation(state.settings), new Cast(Object.values(state.characters))];
  const timesSeen = new Map<string, number>();
  let paragraph: Line[] = [];

  yield { kind: 'start', envelope: { type: START_SESSION, data: { date, title, number, present } }, remarks: [] };
  for (const line of linesOf(pasted)) {
    const { text, secret } = line;
    const reading = readLine(text, { definition, presentation, cast, state: draft.history.state });
    if (paragraph.length > 0 && (reading || line.startsParagraph)) {
      yield noteOf(paragraph);
      paragraph = [];
    }
    if (!reading) paragraph.push(line);
    else if (reading instanceof Doubt) yield noteOf([line], [reading.words]);
    else {
      // By its words and not its number, so that the choice outlasts edits above it.
      timesSeen.set(text, (timesSeen.get(text) ?? 0) + 1);
      const key = `${timesSeen.get(text)} ${text}`;
      const { command, dice, saysMore, remark } = reading;
      const envelope = { ...command, dice, secret, note: saysMore ? text : undefined, rollMissing: !dice };
      const remarks = [...(remark ? [remark] : []), ...(!secret && hasSecretInside(text) ? [SECRET_INSIDE] : [])];
      yield asNotes.includes(key)
        ? noteOf([line], [], key)
        : { kind: 'entry', envelope, line: line.number, text, key, remarks };
    }
  }
  if (paragraph.length > 0) yield noteOf(paragraph);
  yield { kind: 'end', envelope: { type: END_SESSION }, remarks: [] };
}
