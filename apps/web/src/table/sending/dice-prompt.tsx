import { ArrowLeft, Delete } from 'lucide-react';
import { type ReactNode, type SubmitEvent, useEffect, useState } from 'react';
import type { GivenRoll, RollRequest } from '#api';
import { useScene } from '../../api/index.js';
import { useMessages } from '../../i18n/index.js';
import { useWording } from '../../sheets/wording.js';
import { Button, classes, Dialog, Notice, TextField } from '../../ui/index.js';
import { usePreview } from '../../entries/use-preview.js';
import { msg } from '../locales/index.js';
import {
  type Face,
  faceText,
  FATE_SIGNS,
  isRed,
  JOKERS,
  keysFor,
  rollOf,
  typedFaces,
  typedFateFaces,
} from './faces.js';
import { isFirstTap, type CommandRequest } from './use-command-request.js';

const JOKER_NAMES = {
  'red-joker': msg('Red joker'),
  'black-joker': msg('Black joker'),
};

export function useFaceText(): (face: Face) => string {
  const t = useMessages(msg);
  return (face) => {
    const joker = JOKERS.find((each) => each === face);
    return joker ? t(JOKER_NAMES[joker]) : faceText(face);
  };
}

function useTitle({ name, character }: Pick<RollRequest, 'name' | 'character'>): string {
  const [cast = [], { label }] = [useScene().data?.cast, useWording()];
  const [kind, ...parts] = name.split(':');
  const whose = [...new Set([...(character ? [character] : []), ...parts])];
  const names = whose.map((part) => cast.find(({ id }) => id === part)?.name ?? label(`roll.${part}`));
  return [label(`roll.${kind}`), ...names].join(' · ');
}

interface KeypadProps {
  needed: RollRequest;
  request: CommandRequest;
  /** Told whether any face of this roll has been entered. */
  onBegun: (isBegun: boolean) => void;
}

function Keypad({ needed, request, onBegun }: KeypadProps): ReactNode {
  const [t, faceName] = [useMessages(msg), useFaceText()];
  const [faces, setFaces] = useState<Face[]>([]);
  const [typed, setTyped] = useState('');
  const [isWrong, setWrong] = useState(false);
  const { kind, count, sides, out = [], scoring: { fate, reroll } = {} } = needed;
  const text = (face: Face): string => (fate ? FATE_SIGNS[Number(face) - 1]! : faceName(face));
  const isBegun = faces.length > 0 || typed.trim() !== '';
  useEffect(() => onBegun(isBegun), [isBegun, onBegun]);
  // When several cards are dealt, the last line of the preview says who gets each.
  const dealing = usePreview(kind === 'cards' && count > 1 ? request.envelope : undefined).data?.explanation.at(-1);

  function tap(face: Face): void {
    const roll = rollOf(needed, [...faces, face]);
    if (roll === undefined) setFaces([...faces, face]);
    else request.give(roll);
  }

  function enter(event: SubmitEvent): void {
    // In React a form inside a dialog still bubbles to the form that opened it.
    event.stopPropagation();
    event.preventDefault();
    const roll = rollOf(needed, [...faces, ...(fate ? typedFateFaces : typedFaces)(typed)]);
    setWrong(roll === undefined);
    if (roll !== undefined) request.give(roll);
  }

  return (
    <form className="stack" onSubmit={enter}>
      <p>
        {kind === 'odd'
          ? t(
              '{count, plural, one {Roll # die. Tap 1 if it is odd, or else 0.} other {Roll # dice. How many came up odd?}}',
              { count },
            )
          : kind === 'cards'
            ? t('{count, plural, one {Draw a card. Which is it?} other {Draw # cards. Which are they?}}', { count })
            : t('Roll {dice}. What came up?', { dice: `${count}d${fate ? 'F' : sides}` })}{' '}
        {kind === 'exploding' && t('After each {top}, roll that die again and enter that too.', { top: sides })}
        {reroll &&
          t('When a die shows {faces}, enter that, roll it again and enter its new face too.', {
            faces: reroll.min === reroll.max ? reroll.min : `${reroll.min}–${reroll.max}`,
          })}
      </p>
      {dealing && <strong>{dealing}</strong>}
      <div className={classes('keypad', kind === 'cards' && 'cards')}>
        {keysFor(needed).map((face) => (
          <Button
            key={face}
            className={classes(isRed(face) && 'red')}
            disabled={typeof face === 'string' && [...out, ...faces].includes(face)}
            onClick={(event) => (faces.length > 0 || isFirstTap(event)) && tap(face)}
          >
            {text(face)}
          </Button>
        ))}
      </div>
      {faces.length > 0 && (
        <div className="row" role="status">
          {faces.map((face, index) => (
            <span key={index} className="die">
              {text(face)}
            </span>
          ))}
          <Button
            small
            icon={Delete}
            label={t('Take back the last one')}
            onClick={() => setFaces(faces.slice(0, -1))}
          />
        </div>
      )}
      {kind !== 'cards' && (
        <div className="row typed-dice">
          <TextField
            label={
              kind === 'odd' || (kind === 'sum' && count === 1)
                ? t('Or type it')
                : t('Or type the faces, with spaces between them')
            }
            autoFocus={matchMedia('(pointer: fine)').matches}
            autoComplete="off"
            value={typed}
            onChange={({ target }) => setTyped(target.value)}
          />
          <Button type="submit">{t('Enter')}</Button>
        </div>
      )}
      {isWrong && (
        <Notice tone="accent" role="alert">
          {t('These dice cannot give that. Check it and try again.')}
        </Notice>
      )}
      <Button variant="quiet" onClick={() => request.resume({ rollMissing: undefined })}>
        {t('Let the ledger roll the rest')}
      </Button>
    </form>
  );
}

function StepBack({ name, roll, onClick }: { name: string; roll: GivenRoll; onClick: () => void }): ReactNode {
  const [t, title, faceName] = [useMessages(msg), useTitle({ name }), useFaceText()];
  return (
    <div className="row">
      <Button small icon={ArrowLeft} onClick={(event) => isFirstTap(event) && onClick()}>
        {t('Back')}
      </Button>
      <span className="soft small">
        {title}: {[roll].flat().map(faceName).join(' ')}
      </span>
    </div>
  );
}

function DiceDialog({ needed, request }: { needed: RollRequest; request: CommandRequest }): ReactNode {
  const t = useMessages(msg);
  const [isBegun, setBegun] = useState(false);
  const [isLeaving, setLeaving] = useState(false);
  const entered = Object.entries(request.envelope?.dice ?? {});
  const last = entered.at(-1);
  // The ledger then asks for the roll that is missing again.
  const stepBack = (): void => request.resume({ dice: Object.fromEntries(entered.slice(0, -1)) });
  // A second Escape goes back to the dice, so that holding the key down drops nothing.
  const close = (): void => (last || isBegun ? setLeaving(!isLeaving) : request.dismiss());
  return (
    <Dialog title={useTitle(needed)} onClose={close}>
      {isLeaving && (
        <>
          <p role="alert">{t('Drop the dice that you have entered? Nothing is in the ledger yet.')}</p>
          <div className="row end">
            <Button onClick={request.dismiss}>{t('Drop them')}</Button>
            <Button variant="primary" autoFocus onClick={() => setLeaving(false)}>
              {t('Go on with the dice')}
            </Button>
          </div>
        </>
      )}
      <div hidden={isLeaving}>
        <div className="stack">
          {last && <StepBack name={last[0]} roll={last[1]} onClick={stepBack} />}
          <Keypad key={needed.name} needed={needed} request={request} onBegun={setBegun} />
        </div>
      </div>
    </Dialog>
  );
}

/** Asks the table for each roll that a command needs. */
export function DicePrompt({ request }: { request: CommandRequest }): ReactNode {
  return request.needed && <DiceDialog needed={request.needed} request={request} />;
}
