import { UserPlus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Navigate } from 'react-router';
import type { SceneView } from '#api';
import { useCampaign } from '../../api/index.js';
import { MissedNotice } from '../../home/missed.js';
import { useMessages } from '../../i18n/index.js';
import { SheetView } from '../../sheets/sheet-view.js';
import { Button, ButtonLink, Empty, Page, Tabs } from '../../ui/index.js';
import { msg } from '../locales/index.js';
import { Switches } from '../sending/switches.js';
import { More } from '../turn/more.js';
import { Pending } from '../turn/pending.js';
import { TurnPanel } from '../turn/turn-panel.js';
import { useTurn } from '../turn/use-turn.js';
import { CombatantCard } from './combatant-card.js';
import { LastEntry, Latest, NoteBox, Undo } from './latest.js';
import { type SceneProps, WithScene } from './with-scene.js';

const TAB_NAMES = {
  play: msg('Play'),
  sheet: msg('Sheet'),
};

const ENTRIES_SHOWN = 10;

function Round({ scene: { round, note, combatants } }: { scene: SceneView }): ReactNode {
  const t = useMessages(msg);
  return (
    round !== null && (
      <p className="small">
        <strong className="round">{t('Round {round}', { round })}</strong> {note}{' '}
        <span className="soft">{combatants.map(({ name }) => name).join(' › ')}</span>
      </p>
    )
  );
}

function Screen({ scene, sheets }: SceneProps): ReactNode {
  const [t, { me, home }] = [useMessages(msg), useCampaign()];
  const mine = sheets.filter(({ id, retired }) => me.characters.includes(id) && !retired);
  const turn = useTurn(scene, mine, mine[0]?.id);
  const [tab, setTab] = useState<'play' | 'sheet'>('play');
  const { actor, draft } = turn;
  const create = `${home}/characters/new`;
  const tabs = (['play', 'sheet'] as const).map((id) => ({ id, label: t(TAB_NAMES[id]) }));
  function show(id: typeof tab): void {
    setTab(id);
    if (draft) turn.cancel();
  }
  return (
    <div className="phone stack">
      <Pending turn={turn} />
      {mine.length > 1 && (
        <div className="row">
          {mine.map(({ id, name }) => (
            <Button key={id} aria-pressed={id === actor?.id} onClick={() => turn.select(id)}>
              {name}
            </Button>
          ))}
        </div>
      )}
      {actor ? (
        <Tabs label={t('My character')} tabs={tabs} value={draft ? 'play' : tab} onChange={show}>
          {tab === 'sheet' && !draft ? (
            <>
              <SheetView sheet={actor} />
              <ButtonLink variant="quiet" icon={UserPlus} to={create}>
                {t('New character')}
              </ButtonLink>
            </>
          ) : (
            <>
              <CombatantCard sheet={actor} scene={scene} />
              <Round scene={scene} />
              <LastEntry unless={turn.outcome?.seq} />
              <div className="row phone-tools">
                <Switches />
              </div>
              <TurnPanel turn={turn} />
              <div className="row phone-tools">
                <Undo turn={turn} />
                <More turn={turn} />
              </div>
            </>
          )}
        </Tabs>
      ) : (
        <Empty title={t('You have no character yet')} hint={t('Create one, or ask the GM to give you one.')}>
          <ButtonLink variant="primary" icon={UserPlus} to={create}>
            {t('Create my character')}
          </ButtonLink>
        </Empty>
      )}
      <MissedNotice />
      <div className="table-log card">
        <NoteBox />
        <Latest most={ENTRIES_SHOWN} />
      </div>
    </div>
  );
}

/** A player's own place at the table. */
export function Phone(): ReactNode {
  const [t, { me, isGm, home }] = [useMessages(msg), useCampaign()];
  if (me.role !== 'player') return <Navigate to={isGm ? `${home}/table` : home} replace />;
  return (
    <Page title={t('My character')} width="narrow" hideTitle>
      <WithScene screen={Screen} />
    </Page>
  );
}
