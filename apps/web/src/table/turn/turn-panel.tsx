import { msg } from '../locales/index.js';
import './turn.css';
import { ArrowLeft, X } from 'lucide-react';
import { type ReactNode, useEffect, useEffectEvent, useId, useRef, useState } from 'react';
import type { Sheet } from '#api';
import { useCampaign } from '../../api/index.js';
import { useMessages } from '../../i18n/index.js';
import { SheetView } from '../../sheets/sheet-view.js';
import { Button, Dialog } from '../../ui/index.js';
import { Composer } from './composer.js';
import { commonAction, freeRoll, OfferButton, Offers } from './offers.js';
import { Outcome } from './outcome.js';
import type { Turn } from './use-turn.js';

function Idle({ turn }: { turn: Turn }): ReactNode {
  const [t, { game }] = [useMessages(msg), useCampaign()];
  return (
    <>
      <p className="soft">{t('Tap a character to attack, roll, harm or heal.')}</p>
      <div className="stack tight">
        <h3 className="eyebrow">{t('For the whole table')}</h3>
        <div className="offers">
          {[...turn.actions.filter(({ kind }) => kind === 'scene'), freeRoll(game)].map((action, index) => (
            <OfferButton key={index} turn={turn} offer={{ action }} />
          ))}
        </div>
      </div>
    </>
  );
}

function CharacterUpkeep({ turn, sheet }: { turn: Turn; sheet: Sheet }): ReactNode {
  const [t, { game }] = [useMessages(msg), useCampaign()];
  const [isOpen, setOpen] = useState(false);
  const retire = commonAction(game, 'RetireCharacter', { kind: 'care', actor: 'character', ask: ['reason'] });
  const adjust = commonAction(game, 'AdjustSheet', { kind: 'care', actor: 'character', ask: ['reason', 'set'] });
  return (
    <div className="stack tight">
      <h3 className="eyebrow">{t('Sheet')}</h3>
      <div className="offers">
        <Button className="offer" onClick={() => setOpen(true)}>
          {t('Show the sheet')}
        </Button>
        {[adjust, retire].map((action) => (
          <OfferButton key={action.id} turn={turn} offer={{ action }} actor={sheet.id} />
        ))}
      </div>
      {isOpen && (
        <Dialog title={t('Sheet')} onClose={() => setOpen(false)}>
          <SheetView sheet={sheet} />
        </Dialog>
      )}
    </div>
  );
}

/** The selected character's actions, then the form of the chosen one, then what came of it. */
export function TurnPanel({ turn }: { turn: Turn }): ReactNode {
  const [t, { isGm }, id] = [useMessages(msg), useCampaign(), useId()];
  const { actor, draft, outcome, step } = turn;
  const heading = useRef<HTMLHeadingElement>(null);
  // The control that had the focus has been removed, so the focus moves here. An outcome comes when the server
  // answers, though, and by then the user may be typing somewhere else.
  const takeFocus = useEffectEvent(() => {
    if (!outcome || !document.activeElement?.matches('input, textarea, select')) heading.current?.focus();
  });
  useEffect(() => {
    if (step > 0) takeFocus();
  }, [step]);
  const doer = turn.scene.cast.find((each) => each.id === draft?.actor)?.name;
  return (
    <section
      className="turn card"
      aria-labelledby={id}
      onKeyDown={({ key, currentTarget, target }) =>
        key === 'Escape' && draft && currentTarget.contains(target as Node) && turn.cancel()
      }
    >
      <header>
        {draft && <Button variant="quiet" icon={ArrowLeft} label={t('Back')} onClick={turn.cancel} />}
        <h2 id={id} ref={heading} tabIndex={-1}>
          {doer && <span className="eyebrow">{doer} </span>}
          {draft?.title ?? (isGm ? (actor?.name ?? t('Who acts?')) : t('What do you do?'))}
        </h2>
        {isGm && actor && !draft && (
          <Button variant="quiet" icon={X} label={t('Close')} onClick={() => turn.select(undefined)} />
        )}
      </header>
      <div role="status" className="outcome">
        {outcome && <Outcome entry={outcome} />}
      </div>
      {draft ? (
        <Composer key={step} turn={turn} draft={draft} />
      ) : (
        <div className="turn-choices stack">
          {actor ? <Offers turn={turn} sheet={actor} /> : <Idle turn={turn} />}
          {actor && isGm && <CharacterUpkeep turn={turn} sheet={actor} />}
        </div>
      )}
    </section>
  );
}
