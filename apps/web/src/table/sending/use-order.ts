import { useRef, useState } from 'react';
import type { Envelope, RollRequest, GivenRoll, TimelineItem } from '#api';
import { ApiError, previewCommand, sendCommand, useCampaign } from '../../api/index.js';
import { realDice } from './switches.js';

/** A command on its way to the ledger, which may stop to ask for dice or be refused. */
export interface Order {
  send: (envelope: Envelope) => void;
  /** Sends the last one again, dice and all, with these fields laid over it. */
  resume: (more?: Partial<Envelope>) => void;
  /** Answers `needed`. */
  give: (roll: GivenRoll) => void;
  dismiss: () => void;
  isBusy: boolean;
  needed?: RollRequest;
  /** As it stood when it stopped. */
  envelope?: Envelope;
  error?: ApiError;
}

/** The second half of a double tap may land on a control that has only just appeared under the finger. */
export const isFirstTap = ({ detail }: { detail: number }): boolean => detail <= 1;

interface Halt {
  /** As it was first sent. */
  intent: string;
  envelope: Envelope;
  needed?: RollRequest;
  error?: ApiError;
}

export function useOrder(onDone?: (entry: TimelineItem, sent: Envelope) => void): Order {
  const { campaign, me } = useCampaign();
  const [halt, setHalt] = useState<Halt>();
  const [isBusy, setBusy] = useState(false);
  // Two taps can come before the next render.
  const isUnderWay = useRef(false);

  /** A player's own roll that comes after the other side's, such as a defence, is given before the ledger rolls. */
  async function ownRollAhead(envelope: Envelope): Promise<RollRequest | undefined> {
    const { rolls } = await previewCommand(campaign.id, envelope).catch(() => ({ rolls: [] }));
    const given = Object.keys(envelope.dice ?? {});
    return rolls.find(({ name, character = '' }) => me.characters.includes(character) && !given.includes(name));
  }

  async function attempt(intent: string, envelope: Envelope): Promise<void> {
    try {
      const entry = await sendCommand(campaign.id, envelope);
      setHalt(undefined);
      onDone?.(entry, envelope);
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      const { code, needed } = error.problem;
      if (code === 'other-side-rolls' && envelope.rollMissing === false) {
        const ahead = await ownRollAhead(envelope);
        return ahead
          ? setHalt({ intent, envelope, needed: ahead })
          : attempt(intent, { ...envelope, rollMissing: undefined });
      }
      setHalt({ intent, envelope, ...(code === 'roll-needed' ? { needed: needed?.[0] } : { error }) });
    }
  }

  function start(intent: string, envelope: Envelope): void {
    if (isUnderWay.current) return;
    isUnderWay.current = true;
    setBusy(true);
    void attempt(intent, envelope).finally(() => {
      isUnderWay.current = false;
      setBusy(false);
    });
  }

  const resume: Order['resume'] = (more) => halt && start(halt.intent, { ...halt.envelope, ...more });
  return {
    send(envelope) {
      const intent = JSON.stringify(envelope);
      // An unanswered command may have been entered: only the very same request is a safe retry.
      if (halt?.intent === intent && halt.error?.isTransient) resume();
      else start(intent, realDice.get() === 'on' ? { ...envelope, rollMissing: false } : envelope);
    },
    resume,
    give: (roll) => halt?.needed && resume({ dice: { ...halt.envelope.dice, [halt.needed.name]: roll } }),
    dismiss: () => setHalt(undefined),
    isBusy,
    needed: halt?.needed,
    envelope: halt?.envelope,
    error: halt?.error,
  };
}
