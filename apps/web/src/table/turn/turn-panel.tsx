import './turn.css';
import { ArrowLeft, X } from 'lucide-react';
import { type ReactNode, useEffect, useId, useRef, useState } from 'react';
import type { Sheet } from '#api';
import { useCampaign } from '../../api/index.js';
import { useWords } from '../../i18n/index.js';
import { SheetView } from '../../sheets/sheet-view.js';
import { Button, commonWords, Dialog } from '../../ui/index.js';
import { Composer } from './composer.js';
import { commonAction, freeRoll, OfferButton, Offers } from './offers.js';
import { Outcome } from './outcome.js';
import type { Turn } from './use-turn.js';
import { words } from './words.js';

function Idle({ turn }: { turn: Turn }): ReactNode {
  const [t, { game }] = [useWords(words), useCampaign()];
  return (
    <>
      <p className="soft">{t.tapSomeone}</p>
      <div className="stack tight">
        <h3 className="eyebrow">{t.atTheTable}</h3>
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
  const [t, { game }] = [useWords(words), useCampaign()];
  const [isOpen, setOpen] = useState(false);
  const retire = commonAction(game, 'RetireCharacter', { kind: 'care', actor: 'character', ask: ['reason'] });
  const adjust = commonAction(game, 'AdjustSheet', { kind: 'care', actor: 'character', ask: ['reason', 'set'] });
  return (
    <div className="stack tight">
      <h3 className="eyebrow">{t.sheet}</h3>
      <div className="offers">
        <Button className="offer" onClick={() => setOpen(true)}>
          {t.showSheet}
        </Button>
        {[adjust, retire].map((action) => (
          <OfferButton key={action.id} turn={turn} offer={{ action }} actor={sheet.id} />
        ))}
      </div>
      {isOpen && (
        <Dialog title={t.sheet} onClose={() => setOpen(false)}>
          <SheetView sheet={sheet} />
        </Dialog>
      )}
    </div>
  );
}

/** The selected character's actions, then the form of the chosen one, then what came of it. */
export function TurnPanel({ turn }: { turn: Turn }): ReactNode {
  const [t, common, { isGm }, id] = [useWords(words), useWords(commonWords), useCampaign(), useId()];
  const { actor, draft, outcome, step } = turn;
  const heading = useRef<HTMLHeadingElement>(null);
  // The control that had the focus has been removed, so the focus moves here.
  useEffect(() => {
    if (step > 0) heading.current?.focus();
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
        {draft && <Button variant="quiet" icon={ArrowLeft} label={t.back} onClick={turn.cancel} />}
        <h2 id={id} ref={heading} tabIndex={-1}>
          {doer && <span className="eyebrow">{doer} </span>}
          {draft?.title ?? (isGm ? (actor?.name ?? t.whoActs) : t.whatNow)}
        </h2>
        {isGm && actor && !draft && (
          <Button variant="quiet" icon={X} label={common.close} onClick={() => turn.select(undefined)} />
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
