import type { ReactNode } from 'react';
import type { Action, CatalogueItem, Sheet } from '#api';
import { useCampaign } from '../../api/index.js';
import { translate, useLanguage, useMessages } from '../../i18n/index.js';
import { useWording } from '../../sheets/wording.js';
import { Button } from '../../ui/index.js';
import { msg } from '../locales/index.js';
import { commandOf, draftOf, type Offer, offersTo, ON_A_CARD } from './draft.js';
import type { Turn } from './use-turn.js';

const KIND_NAMES = {
  attack: msg('Attack'),
  test: msg('Roll'),
  harm: msg('Harm'),
  care: msg('Care'),
  luck: msg('Second chances'),
};

/** An action for one of the commands that every game has. */
export function commonAction(
  game: CatalogueItem,
  command: string,
  rest: Pick<Action, 'kind'> & Partial<Action>,
): Action {
  return { id: command, command, label: commandOf(game, command).label, ...rest };
}

export function freeRoll(game: CatalogueItem): Action {
  return commonAction(game, 'RollDice', {
    kind: 'test',
    actor: 'character',
    preset: { notation: '1d6' },
    ask: ['notation'],
  });
}

export function OfferButton({ turn, offer, actor }: { turn: Turn; offer: Offer; actor?: string }): ReactNode {
  const [{ game }, language, { label, called }] = [useCampaign(), useLanguage(), useWording()];
  const { action, using } = offer;
  const what = translate(action.label, language);
  const tool =
    using && (action.each?.list === 'items' || using.name.includes('.') ? called(using.name) : label(using.name));
  const title = tool ? `${what}: ${tool}` : what;
  return (
    <Button className="offer" title={tool && title} onClick={() => turn.begin(draftOf(game, offer, title, actor))}>
      {action.kind === 'test' && action.each?.list === 'items' ? title : (tool ?? what)}
      {tool && action.kind !== 'test' && <small> {what}</small>}
    </Button>
  );
}

/** What one character can do, as the game describes it. */
export function Offers({ turn, sheet }: { turn: Turn; sheet: Sheet }): ReactNode {
  const [t, { game }] = [useMessages(msg), useCampaign()];
  const offers = offersTo(sheet, [...turn.actions, freeRoll(game)]);
  return ON_A_CARD.map((kind) => {
    const ofKind = offers.filter(({ action }) => action.kind === kind);
    return (
      (ofKind.length > 0 || (kind === 'attack' && game.actions.some((action) => action.kind === kind))) && (
        <div key={kind} className="stack tight">
          <h3 className="eyebrow">{t(KIND_NAMES[kind])}</h3>
          {ofKind.length === 0 && <p className="soft small">{t('An attack needs a weapon on the sheet.')}</p>}
          <div className={`offers ${kind}`}>
            {ofKind.map((offer, index) => (
              <OfferButton key={index} turn={turn} offer={offer} actor={sheet.id} />
            ))}
          </div>
        </div>
      )
    );
  });
}
