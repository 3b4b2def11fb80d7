import { msg } from './locales/index.js';
import './replay.css';
import { GitCompareArrows } from 'lucide-react';
import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import type { SessionView } from '#api';
import { useCampaign, useSessions } from '../api/index.js';
import { sessionAt, SessionPicker } from '../entries/pickers.js';
import { useMessages } from '../i18n/index.js';
import { useUrlState } from '../shell/url-state.js';
import { ButtonLink, Checkbox, Loaded, Page, useDebounced } from '../ui/index.js';
import { useReplayFrame } from './frame.js';
import { Stage } from './stage.js';
import { PlaybackControls } from './playback-controls.js';

/** Browsers limit how often the URL may change, so it follows a dragged scrubber a moment later. */
function usePlayhead(start: number): [number, (seq: number) => void] {
  const address = useUrlState();
  const linked = address.number('at');
  const [moved, setMoved] = useState<number>();
  if (moved !== undefined && moved === linked) setMoved(undefined);
  const settled = useDebounced(moved, 200);
  const record = useEffectEvent(() => address.set({ at: settled }, { replace: true }));
  useEffect(() => {
    if (settled !== undefined) record();
  }, [settled]);
  return [moved ?? linked ?? start, setMoved];
}

function Replay({ sessions }: { sessions: SessionView[] }): ReactNode {
  const [t, address, { campaign, home }] = [useMessages(msg), useUrlState(), useCampaign()];
  const [start] = useState(sessions.at(-1)?.firstSeq ?? 1);
  const [wanted, move] = usePlayhead(start);
  const at = Math.min(campaign.head.seq, Math.max(1, wanted));
  // Stepping from a moment between sessions into one must not change the scrubber's range while it is in use.
  const [isCampaign, setCampaign] = useState(!sessionAt(sessions, at));
  const session = isCampaign ? undefined : sessionAt(sessions, at);
  const [first, last] = session ? [session.firstSeq, session.lastSeq] : [1, campaign.head.seq];
  const moment = useReplayFrame(at);
  const isWhole = address.text('sheets') === 'whole';
  const pick = (number: number | undefined): void => {
    setCampaign(number === undefined);
    if (number !== undefined) move(sessions.find((each) => each.number === number)!.firstSeq);
  };
  return (
    <>
      <div className="transport card row">
        <SessionPicker value={session?.number} onChange={pick} />
        <PlaybackControls first={first} last={last} at={at} isShown={moment.data?.at === at} onMove={move} />
      </div>
      <div className="row spread">
        <p className="soft small keys">{t('Space plays and pauses; ← and → step; Home and End jump.')}</p>
        <div className="row">
          <Checkbox
            label={t('Whole sheets')}
            defaultChecked={isWhole}
            onChange={({ target }) => address.set({ sheets: target.checked ? 'whole' : undefined }, { replace: true })}
          />
          <ButtonLink small variant="quiet" icon={GitCompareArrows} to={`${home}/sheets?since=${first}&at=${at}`}>
            {t('Compare with the start')}
          </ButtonLink>
        </div>
      </div>
      <div className="replayed" aria-busy={moment.isPlaceholderData}>
        <Loaded query={moment.isPlaceholderData && moment.failureCount > 0 ? { ...moment, data: undefined } : moment}>
          {(shown) => <Stage moment={shown} isWhole={isWhole} />}
        </Loaded>
      </div>
    </>
  );
}

export function ReplayPage(): ReactNode {
  const [t, sessions] = [useMessages(msg), useSessions()];
  return (
    <Page title={t('Replay')} hideTitle width="wide">
      <Loaded query={sessions}>{({ items }) => <Replay sessions={items} />}</Loaded>
    </Page>
  );
}
