import type { ReactNode } from 'react';
import { Navigate } from 'react-router';
import { useCampaign } from '../../api/index.js';
import { useMessages } from '../../i18n/index.js';
import { Page } from '../../ui/index.js';
import { msg } from '../locales/index.js';
import { Switches } from '../sending/switches.js';
import { More } from '../turn/more.js';
import { Pending } from '../turn/pending.js';
import { TurnPanel } from '../turn/turn-panel.js';
import { useTurn } from '../turn/use-turn.js';
import { Cast } from './cast.js';
import { Latest, NoteBox, Undo } from './latest.js';
import { SceneControls } from './scene-controls.js';
import { SessionControl } from './session.js';
import { type SceneProps, WithScene } from './with-scene.js';

function Screen({ scene, sheets }: SceneProps): ReactNode {
  const [t, turn] = [useMessages(msg), useTurn(scene, sheets)];
  return (
    <div className="gm-screen">
      <div className="table-bar row" role="group" aria-label={t('Session and scene')}>
        <SessionControl turn={turn} />
        <SceneControls turn={turn} />
        <div className="row table-tools">
          <Undo turn={turn} />
          <Switches />
          <More turn={turn} />
        </div>
      </div>
      <Cast turn={turn} />
      <div className="table-side">
        <Pending turn={turn} />
        <TurnPanel turn={turn} />
      </div>
      <div className="table-log card">
        <NoteBox />
        <Latest />
      </div>
    </div>
  );
}

export function GmScreen(): ReactNode {
  const [t, { isGm, home }] = [useMessages(msg), useCampaign()];
  if (!isGm) return <Navigate to={home} replace />;
  return (
    <Page title={t('At the table')} width="wide" hideTitle>
      <WithScene screen={Screen} />
    </Page>
  );
}
