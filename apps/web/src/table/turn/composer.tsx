import { Check, Dices } from 'lucide-react';
import { type ReactNode, type SubmitEvent, useEffect, useEffectEvent, useState } from 'react';
import type { Envelope, JsonObject } from '#api';
import { type ApiError, useCampaign } from '../../api/index.js';
import {
  Conflicts,
  faultyPath,
  Fold,
  isEmptied,
  isWithin,
  missingIn,
  narrowed,
  SchemaForm,
  showFirstError,
  useOfferedCast,
} from '../../forms/index.js';
import { useMessages } from '../../i18n/index.js';
import { Button, classes, TextField } from '../../ui/index.js';
import { msg } from '../locales/index.js';
import { RequestPrompts, Refusal } from '../sending/refusal.js';
import { secrecy, useIsOn } from '../sending/switches.js';
import { isFirstTap, useCommandRequest } from '../sending/use-command-request.js';
import { AlwaysPublic, Disclosure, UnheardOf } from './disclosure.js';
import { defenceOf, type Draft, notFor, targetSchema, targetsOf, withTargets } from './draft.js';
import { usePreview } from '../../entries/use-preview.js';
import { Forecast } from './forecast.js';
import { sentData } from './current-values.js';
import { TargetRows } from './target-rows.js';
import { useGuardedSend } from './use-guarded-send.js';
import type { Turn } from './use-turn.js';

function Targets({ turn, draft }: { turn: Turn; draft: Draft }): ReactNode {
  const t = useMessages(msg);
  const { order } = turn.scene;
  const [chosen, isMany] = [targetsOf(draft), Boolean(targetSchema(draft)?.items)];
  const { offered: cast, showRest } = useOfferedCast(chosen);
  const inFightFirst = cast.toSorted((a, b) => Number(order.includes(b.id)) - Number(order.includes(a.id)));
  const isOffered = (id: string): boolean => draft.habit === undefined || id !== draft.actor;
  const unticked = cast.map(({ id }) => id).filter((id) => !chosen.includes(id));
  return (
    <fieldset>
      <legend>{draft.actor ? t('Target') : t('Who')}</legend>
      {!showRest && !cast.some(({ id }) => isOffered(id)) && (
        <p className="soft small">{t('Nobody else has come into the story yet.')}</p>
      )}
      <div className="chips">
        {inFightFirst
          .filter(({ id }) => isOffered(id))
          .map(({ id, name }) => (
            <label key={id} className="chip">
              <input
                type={isMany ? 'checkbox' : 'radio'}
                name="target"
                checked={chosen.includes(id)}
                onChange={() => turn.target(id)}
              />
              {name}
              <UnheardOf id={id} />
            </label>
          ))}
        {isMany && !draft.actor && unticked.length > 1 && (
          <Button small variant="quiet" onClick={() => turn.edit(withTargets(draft, [...chosen, ...unticked]))}>
            {t('Tick all')}
          </Button>
        )}
      </div>
      {showRest}
    </fieldset>
  );
}

/** Before anything is typed, only the rules' refusal of a ready-made action is news: a blank form is not yet wrong. */
function isWorthShowing(error: ApiError | null, { ask }: Draft, wasEdited: boolean): boolean {
  if (!error || error.isTransient || error.problem.code === 'nothing-to-change') return false;
  return wasEdited || (ask !== undefined && error.problem.status !== 400);
}

/** The form for a draft, with what it would do shown before it is sent. */
export function Composer({ turn, draft }: { turn: Turn; draft: Draft }): ReactNode {
  const [t, { game, isGm }, request] = [useMessages(msg), useCampaign(), useCommandRequest(turn.finish)];
  const [wasTried, setTried] = useState(false);
  const [wasEdited, setEdited] = useState(false);
  const { send, isReading, conflicts, onEdit } = useGuardedSend(turn, draft, request);
  const [note, setNote] = useState('');
  const { command, data, ask, target } = draft;
  const kind = turn.sheets.find(({ id }) => id === data.character)?.kind ?? data.kind;
  const fixed = [...draft.fixed, ...(isGm ? [] : defenceOf(draft)), ...notFor(game, command.type, kind)];
  const { type, schema } = command;
  const secret = (useIsOn(secrecy) && !draft.isPublic && command.group !== 'record') || undefined;
  const envelope: Envelope = { type, data: sentData(draft), secret, note: note.trim() || undefined };
  const unaimed = draft.needsTarget && target !== undefined && targetsOf(draft).length === 0 ? [target] : [];
  const missing = [...missingIn(schema, data), ...unaimed];
  const lacksTarget = target !== undefined && missing.some((path) => isWithin(path, target));
  const preview = usePreview(missing.length === 0 ? { ...envelope, note: undefined } : undefined);
  const forecast = missing.length === 0 && !preview.error ? preview.data : undefined;
  const warning = missing.length === 0 && isWorthShowing(preview.error, draft, wasEdited) ? preview.error : null;
  const problem = (request.error ?? warning)?.problem;
  const rolls = forecast ? forecast.changes === undefined && command.rolls.length > 0 : command.rolls.length > 0;

  // An edit clears the refusal, or "Allow anyway" would send the command as it was before the edit.
  const dropRefusal = useEffectEvent(() => request.error?.isTransient || request.dismiss());
  const asWritten = JSON.stringify(envelope);
  useEffect(() => void dropRefusal(), [asWritten]);
  // Once it is sent, a tap on a card chooses who acts next, and no longer a target.
  const markSent = useEffectEvent(turn.markSent);
  useEffect(() => markSent(request.isBusy), [request.isBusy]);

  function onChange(next: JsonObject): void {
    setEdited(true);
    onEdit();
    turn.edit({ ...draft, data: next });
  }

  const form = { schema, value: data, onChange, game, scope: type, problem, missing: wasTried ? missing : [] };
  const faulty = faultyPath(problem);
  const wanting = [...(lacksTarget ? [] : missing), ...(faulty ? [faulty] : [])];
  const rest = { without: [...fixed, ...(ask ?? [])] };
  const isFolded = (path: string): boolean => !rest.without.some((shown) => isWithin(path, shown));

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    setTried(true);
    if (missing.length === 0) send(envelope);
    else showFirstError(event.currentTarget);
  }

  return (
    <form className="composer" noValidate onSubmit={submit}>
      {/* A command that may have been entered stays as it was sent, until that is known. */}
      <div className="composer-fields stack" inert={request.error?.isTransient}>
        {target !== undefined && <Targets turn={turn} draft={draft} />}
        <TargetRows turn={turn} draft={draft} />
        {!isEmptied(narrowed(schema, { only: ask, without: fixed })) && (
          <SchemaForm {...form} only={ask} without={fixed} />
        )}
        <Fold title={ask ? t('All the options') : t('Note for the record')} isForced={ask && wanting.some(isFolded)}>
          <div className="stack">
            {ask && <SchemaForm {...form} {...rest} open="all" />}
            <TextField
              label={t('Note for the record')}
              value={note}
              maxLength={20_000}
              onChange={({ target }) => setNote(target.value)}
            />
          </div>
        </Fold>
      </div>
      <div className="composer-foot stack tight">
        {lacksTarget && <p className="soft small">{t('Choose a target to see the odds.')}</p>}
        <div aria-live="polite" className={classes(!preview.isCurrent && 'stale')}>
          {!secret && !forecast?.discloses?.secret && <AlwaysPublic />}
          <Disclosure discloses={forecast?.discloses} />
          {forecast && <Forecast preview={forecast} />}
        </div>
        {warning && !request.error && (
          <Refusal error={warning} scope={type} onWaive={(waive) => send({ ...envelope, waive })} />
        )}
        <Conflicts paths={conflicts} scope={type} />
        <RequestPrompts request={request} scope={type} />
        <Button
          type="submit"
          variant="primary"
          className={classes('go', secret && 'hushed')}
          icon={rolls ? Dices : Check}
          aria-busy={request.isBusy || isReading}
          onClick={(event) => isFirstTap(event) || event.preventDefault()}
        >
          {rolls ? (secret ? t('Roll in secret') : t('Roll')) : secret ? t('Confirm in secret') : t('Confirm')}
        </Button>
      </div>
    </form>
  );
}
