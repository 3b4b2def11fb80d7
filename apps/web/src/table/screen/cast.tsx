import { UserPlus, Users } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Sheet } from '#api';
import { useCampaign } from '../../api/index.js';
import { CharacterForm } from '../../create/character-form.js';
import { translate, useLanguage, useMessages } from '../../i18n/index.js';
import { Button, ButtonLink, Dialog, Empty } from '../../ui/index.js';
import { msg } from '../locales/index.js';
import { draftOf, inLanguage, targetSchema, targetsOf } from '../turn/draft.js';
import type { Turn } from '../turn/use-turn.js';
import { Clock } from './clock.js';
import { CombatantCard, isDead } from './combatant-card.js';
import { Stage } from './stage.js';

/** Adds NPCs with the game's own action, or else with its form for a new character. */
function AddNpcs({ turn }: { turn: Turn }): ReactNode {
  const [t, language, { game }] = [useMessages(msg), useLanguage(), useCampaign()];
  const [isOpen, setOpen] = useState(false);
  const action = turn.actions.find(({ kind }) => kind === 'addNpcs');
  const add = (): void =>
    action
      ? turn.begin(inLanguage(draftOf(game, { action }, translate(action.label, language)), action, language))
      : setOpen(true);
  return (
    <>
      <Button small icon={Users} onClick={add}>
        {t('Add NPCs')}
      </Button>
      {isOpen && (
        <Dialog wide title={t('Add NPCs')} onClose={() => setOpen(false)}>
          <CharacterForm kind="npc" onDone={() => setOpen(false)} />
        </Dialog>
      )}
    </>
  );
}

function Cards({ turn, sheets }: { turn: Turn; sheets: readonly Sheet[] }): ReactNode {
  const { draft, actor, scene } = turn;
  const targets = draft ? targetsOf(draft) : [];
  const isAiming = draft && !turn.isSent && targetSchema(draft);
  const isActor = (id: string): boolean => id === (draft?.ask ? draft.actor : actor?.id);
  // Tapping the attacker's own card goes back to their actions.
  const tap = (id: string): void =>
    isAiming && !(isActor(id) && draft.habit !== undefined) ? turn.target(id) : turn.select(id);
  return (
    <div className={isAiming ? 'combatants aiming' : 'combatants'}>
      {sheets.map((sheet) => (
        <CombatantCard
          key={sheet.id}
          sheet={sheet}
          scene={scene}
          part={targets.includes(sheet.id) ? 'target' : isActor(sheet.id) ? 'actor' : undefined}
          onTap={() => tap(sheet.id)}
        />
      ))}
    </div>
  );
}

const rank = (sheet: Sheet): number => (sheet.kind === 'pc' ? 0 : 1) + (isDead(sheet) ? 2 : 0);

/** The cards of those on stage: those in the fight in their order of acting, then the rest. */
export function Cast({ turn }: { turn: Turn }): ReactNode {
  const [t, { home }] = [useMessages(msg), useCampaign()];
  const present = turn.sheets.filter(({ id }) => turn.scene.onStage.includes(id));
  const fighting = turn.scene.order.flatMap((id) => present.find((sheet) => sheet.id === id) ?? []);
  const others = present.filter((sheet) => !fighting.includes(sheet)).toSorted((a, b) => rank(a) - rank(b));
  return (
    <section className="cast stack tight" aria-label={t('Characters')}>
      <div className="row">
        <h2 className="eyebrow">{fighting.length > 0 ? t('In the fight') : t('Characters')}</h2>
        <p className="scene-note soft small">{turn.scene.note}</p>
        <Clock turn={turn} />
        <Stage turn={turn} />
        <AddNpcs turn={turn} />
        <ButtonLink small icon={UserPlus} to={`${home}/characters/new`}>
          {t('New character')}
        </ButtonLink>
      </div>
      <div className="cast-cards stack tight">
        {present.length === 0 && (
          <Empty
            title={t('Nobody is here yet')}
            hint={t(
              'Create the players’ characters, or invite the players to make their own. Then add some opponents.',
            )}
          />
        )}
        {fighting.length > 0 && <Cards turn={turn} sheets={fighting} />}
        {fighting.length > 0 && others.length > 0 && <h2 className="eyebrow">{t('Not in the fight')}</h2>}
        {others.length > 0 && <Cards turn={turn} sheets={others} />}
      </div>
    </section>
  );
}
