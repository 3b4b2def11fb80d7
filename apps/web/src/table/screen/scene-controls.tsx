import { ChevronsRight, Flag, Swords } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Action } from '#api';
import { useCampaign } from '../../api/index.js';
import { missingIn, tidied } from '../../forms/index.js';
import { translate, useLanguage, useMessages } from '../../i18n/index.js';
import { Button, Dialog } from '../../ui/index.js';
import { msg } from '../locales/index.js';
import { RequestPrompts } from '../sending/refusal.js';
import { isFirstTap, useCommandRequest } from '../sending/use-command-request.js';
import { draftOf, withTargets } from '../turn/draft.js';
import type { Turn } from '../turn/use-turn.js';
import { isDead } from './combatant-card.js';

const ICONS: Partial<Record<Action['kind'], typeof Swords>> = {
  startScene: Swords,
  nextRound: ChevronsRight,
  endScene: Flag,
};

/** The round, and the game's own ways to start a fight, go on with it and end it. */
export function SceneControls({ turn }: { turn: Turn }): ReactNode {
  const [t, language, { game, campaign }, request] = [
    useMessages(msg),
    useLanguage(),
    useCampaign(),
    useCommandRequest(turn.finish),
  ];
  const { scene, sheets } = turn;

  function run(action: Action): void {
    // The entry is public, so an NPC whose name is still a secret is ticked only by the GM's own hand.
    const isInSight = (id: string): boolean => scene.onStage.includes(id) && !scene.unheardOf.includes(id);
    const isHere = ({ id, kind }: (typeof sheets)[number]): boolean => {
      if (scene.active) return scene.order.includes(id);
      return kind === 'npc' ? isInSight(id) : (campaign.session?.present?.includes(id) ?? true);
    };
    const able = sheets
      .filter(
        (sheet) =>
          !sheet.retired &&
          !isDead(sheet) &&
          !sheet.conditions.some((each) => action.unticked?.includes(each)) &&
          isHere(sheet),
      )
      .map(({ id }) => id);
    const draft = withTargets(draftOf(game, { action }, translate(action.label, language)), able);
    const { type, schema } = draft.command;
    const hasQuestions =
      action.kind === 'startScene' ? Boolean(action.target ?? action.ask) : Boolean(action.ask?.length);
    // A new round may name all who are in the fight, and the form warns of a name that the players have not heard.
    const mayDisclose = action.kind === 'nextRound' && scene.order.some((id) => scene.unheardOf.includes(id));
    if (hasQuestions || mayDisclose || missingIn(schema, draft.data).length > 0) turn.begin(draft);
    else request.send({ type, data: tidied(schema, draft.data) });
  }

  const kinds = scene.active ? ['nextRound', 'endScene'] : ['startScene', 'nextRound'];
  return (
    <>
      {scene.round !== null && <strong className="round">{t('Round {round}', { round: scene.round })}</strong>}
      {kinds
        .flatMap((kind) => turn.actions.filter((action) => action.kind === kind))
        .map((action) => (
          <Button
            key={`${action.kind} ${action.id}`}
            icon={ICONS[action.kind]}
            variant={action.kind === 'nextRound' && scene.active ? 'primary' : undefined}
            aria-busy={request.isBusy}
            disabled={action.kind === 'nextRound' && !scene.active}
            onClick={(event) => isFirstTap(event) && run(action)}
          >
            {translate(action.label, language)}
          </Button>
        ))}
      {request.error ? (
        <Dialog title={t('That was not entered')} onClose={request.dismiss}>
          <RequestPrompts request={request} />
        </Dialog>
      ) : (
        <RequestPrompts request={request} />
      )}
    </>
  );
}
