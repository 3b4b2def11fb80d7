import { useEffect, useEffectEvent, useRef, useState } from 'react';
import type { Envelope } from '#api';
import { request as call, useCampaign } from '../../api/index.js';
import { useMessages } from '../../i18n/index.js';
import { toastError } from '../../ui/index.js';
import { msg } from '../locales/index.js';
import type { CommandRequest } from '../sending/use-command-request.js';
import { rebased, sentData, type Standing } from './current-values.js';
import type { Draft } from './draft.js';
import type { Turn } from './use-turn.js';

export interface GuardedSend {
  send: (envelope: Envelope) => void;
  isReading: boolean;
  /** The fields that the user changed, and someone else too. Until the next edit, nothing is sent. */
  conflicts: string[];
  onEdit: () => void;
}

/** Sends a draft. One that edits existing values follows them, and never overwrites a change that it has not seen. */
export function useGuardedSend(turn: Turn, draft: Draft, request: CommandRequest): GuardedSend {
  const [t, { campaign, game, params }] = [useMessages(msg), useCampaign()];
  const [conflicts, setConflicts] = useState<string[]>([]);
  const [isReading, setReading] = useState(false);
  const latest = useRef({ draft, request });
  const isOpen = useRef(false);
  useEffect(() => {
    [latest.current, isOpen.current] = [{ draft, request }, true];
    return () => void (isOpen.current = false);
  });

  function follow(now: Omit<Standing, 'layout'>): Draft | undefined {
    const result = rebased(latest.current.draft, { ...now, layout: game.layout });
    if (result.draft !== latest.current.draft) turn.edit(result.draft);
    if (result.conflicts.length === 0) return result.draft;
    setConflicts(result.conflicts);
    return undefined;
  }

  // While a command is under way, what changes may be its own doing.
  const isUnsettled = isReading || request.isBusy || request.error?.isTransient;
  const onChange = useEffectEvent(() => isUnsettled || follow({ sheets: turn.sheets, settings: campaign.settings }));
  useEffect(() => void onChange(), [turn.sheets, campaign.settings]);

  async function sendOnHead(envelope: Envelope): Promise<void> {
    const onMoved = (): void => void sendOnHead(envelope);
    setReading(true);
    try {
      const { head, settings } = await call('GET /v1/campaigns/{campaign}', { params });
      const { items } = await call('GET /v1/campaigns/{campaign}/characters', { params, query: { at: head.seq } });
      const fresh = isOpen.current && follow({ sheets: items, settings });
      if (fresh) latest.current.request.send({ ...envelope, data: sentData(fresh) }, { onMoved, head: head.seq });
    } catch {
      // No campaign has a head of 0, so this enters nothing: the request shows the failure, and comes back here after it.
      if (isOpen.current) latest.current.request.send(envelope, { onMoved, head: 0 });
    } finally {
      setReading(false);
      if (!isOpen.current) toastError(new Error(t('That was not entered')));
    }
  }

  return {
    send(envelope) {
      if (!draft.before) request.send(envelope);
      else if (request.error?.isTransient) request.resume();
      else if (!isUnsettled && conflicts.length === 0) void sendOnHead(envelope);
    },
    isReading,
    conflicts,
    onEdit: () => setConflicts([]),
  };
}
