import { type ReactNode, useState } from 'react';
import type { EntryView, Envelope, Preview, GivenRoll } from '#api';
import { useCampaign, useSend } from '../api/index.js';
import { commandOf } from '../entries/entry.js';
import { usePreview } from '../entries/use-preview.js';
import { inPlainWords, labelsOf, SchemaForm, tidied } from '../forms/index.js';
import { useLanguage, useMessages } from '../i18n/index.js';
import { Checkbox, Form, Loading, Notice, TextArea } from '../ui/index.js';
import { Consequences } from './consequences.js';
import { amendableRolls, type Correction, patchFrom } from './correction.js';
import { DiceFields } from './dice-fields.js';
import { msg } from './locales/index.js';

interface CorrectionFormProps {
  entry: EntryView;
  how: 'void' | 'amend';
  commandFor: (correction: Correction, reason: string) => Envelope;
  /** Whether that command can void other entries too. */
  voidsMore: boolean;
  submit: string;
  onDone?: () => void;
}

/** The reason changes nothing in a preview, so typing it asks for no new one. */
const ANY_REASON = '…';

/** A void or an amendment, which cannot be sent until its consequences are in view. */
export function CorrectionForm({ entry, how, commandFor, voidsMore, submit, onDone }: CorrectionFormProps): ReactNode {
  const [t, language, { game }, send] = [useMessages(msg), useLanguage(), useCampaign(), useSend(onDone)];
  const { type, data: original } = commandOf(entry);
  const { schema } = game.commands.find((command) => command.type === type)!;
  const [data, setData] = useState(original);
  const [dice, setDice] = useState<Record<string, GivenRoll | undefined>>({});
  const [alsoVoid, setAlsoVoid] = useState<number[]>([]);
  const [waives, setWaives] = useState(false);
  const [reason, setReason] = useState('');

  const amendment = how === 'amend' ? patchFrom(tidied(schema, original), tidied(schema, data)) : undefined;
  const envelopeFor = (why: string): Envelope => ({
    ...commandFor({ seq: entry.seq, amendment, alsoVoid }, why),
    ...(amendment && { dice: dice as Envelope['dice'], waive: waives ? why : undefined }),
  });
  const { data: foreseen, error, isCurrent } = usePreview(envelopeFor(ANY_REASON));
  const preview = error ? undefined : foreseen;
  // A refused preview lists no rolls. Keep the last ones, so that the field at fault can still be edited.
  const [needed, setNeeded] = useState<Preview['rolls']>([]);
  if (preview && preview.rolls !== needed) setNeeded(preview.rolls);
  const setRoll = (name: string, roll: GivenRoll | undefined): void => setDice({ ...dice, [name]: roll });
  const stillOffered = needed.map(({ name }) => name).concat(amendableRolls(entry).map(({ name }) => name));
  const stray = Object.keys(dice).find((name) => dice[name] !== undefined && !stillOffered.includes(name));
  if (stray) setRoll(stray, undefined);

  const playedAfter = entry.place - 1;
  const isUntouched = JSON.stringify([amendment, dice]) === '[{},{}]';
  const inForm = (text: string): string => text.replace(/\bdata\.(amend\.)?data\./, 'data.');
  const problem = error && {
    ...error.problem,
    field: error.problem.field && inForm(error.problem.field),
    detail: inForm(error.message),
  };
  return (
    <Form
      submit={submit}
      status={send}
      disabled={!preview || !isCurrent || isUntouched}
      onSubmit={() => send.mutate(envelopeFor(reason))}
    >
      <p className="soft small">
        {amendment
          ? t('Change what was wrong. The entry is decided again where it stood, with the dice that still fit.')
          : t('The entry stays in the record, struck through, and no longer counts.')}{' '}
        {!amendment && entry.redone && t('What it replaced does not come back: for that, undo it instead.')}
      </p>
      <div className="halves">
        {amendment && (
          <div className="stack">
            <SchemaForm schema={schema} value={data} onChange={setData} game={game} scope={type} at={playedAfter} />
            <DiceFields entry={entry} needed={needed} onChange={setRoll} />
          </div>
        )}
        <div className="stack">
          {problem && (
            <Notice tone="accent" role="alert">
              {inPlainWords(problem, labelsOf(game, type, language))}
            </Notice>
          )}
          {(waives || problem?.waivable) && (
            <Checkbox label={t('Allow anyway')} checked={waives} onChange={() => setWaives(!waives)} />
          )}
          {!preview && !error && <Loading />}
          {!isUntouched && (
            <Consequences preview={preview} alsoVoid={alsoVoid} onAlsoVoid={voidsMore ? setAlsoVoid : undefined} />
          )}
          <TextArea label={t('Reason')} required value={reason} onChange={({ target }) => setReason(target.value)} />
        </div>
      </div>
    </Form>
  );
}
