import { useEffect, useRef, useState } from 'react';
import type { Envelope, RollRequest, GivenRoll, TimelineItem } from '#api';
import {
  ApiError,
  previewCommand,
  sendCommand,
  useCampaign,
  useFormKey,
  useRetryOnReconnection,
} from '../../api/index.js';
import { useMessages } from '../../i18n/index.js';
import { toastError } from '../../ui/index.js';
import { msg } from '../locales/index.js';
import { realDice } from './switches.js';

/** For a command that is right only while `head` is the campaign's latest entry. */
export interface Guard {
  head: number;
  /** Called in place of a refusal when another entry came first. */
  onMoved: () => void;
}

/** A command being sent. The server may interrupt it to ask for a roll, or refuse it. */
export interface CommandRequest {
  send: (envelope: Envelope, guard?: Guard) => void;
  /** Sends the interrupted command again, with the rolls entered so far and these fields changed. */
  resume: (more?: Partial<Envelope>) => void;
  /** Resumes with the roll that `needed` asks for. */
  give: (roll: GivenRoll) => void;
  dismiss: () => void;
  isBusy: boolean;
  needed?: RollRequest;
  /** The command as it was when it was interrupted. */
  envelope?: Envelope;
  error?: ApiError;
}

/** The second half of a double tap may land on a control that has only just appeared under the finger. */
export const isFirstTap = ({ detail }: { detail: number }): boolean => detail <= 1;

interface Interruption {
  /** The JSON of the command as first sent, to recognise a retry. */
  intent: string;
  envelope: Envelope;
  needed?: RollRequest;
  error?: ApiError;
}

/** `onDone` is called even if the form has been closed meanwhile, and is told so. */
export function useCommandRequest(
  onDone?: (entry: TimelineItem, sent: Envelope, isOpen: boolean) => void,
): CommandRequest {
  const [t, { campaign, me }] = [useMessages(msg), useCampaign()];
  const [interruption, setInterruption] = useState<Interruption>();
  const [isBusy, setBusy] = useState(false);
  // Two taps can come before the next render.
  const isUnderWay = useRef(false);
  const [formKey, guard] = [useFormKey(), useRef<Guard>(undefined)];
  const isDismissed = useRef(false);
  const isClosed = useRef(false);
  useEffect(() => {
    isClosed.current = false;
    return () => void (isClosed.current = true);
  }, []);

  /** The player's next own roll, such as a defence. It is asked for before the server rolls for the other side. */
  async function ownRollAhead(envelope: Envelope): Promise<RollRequest | undefined> {
    const { rolls } = await previewCommand(campaign.id, envelope).catch(() => ({ rolls: [] }));
    const given = Object.keys(envelope.dice ?? {});
    return rolls.find(({ name, character = '' }) => me.characters.includes(character) && !given.includes(name));
  }

  /** A form that has gone, or says something else by now, must not ask for a waiver or a roll. A toast tells instead. */
  function interrupt(cause: ApiError, next: Interruption): void {
    // After a transient failure the command may have been entered, so an open form keeps it for a retry.
    if (!isClosed.current && (!isDismissed.current || cause.isTransient)) return setInterruption(next);
    setInterruption(undefined);
    toastError(cause.isTransient ? cause : new Error(`${t('That was not entered')}. ${cause.message}`));
  }

  async function attempt(intent: string, envelope: Envelope): Promise<void> {
    try {
      const entry = await formKey.send(envelope, (key) => sendCommand(campaign.id, envelope, key, guard.current?.head));
      setInterruption(undefined);
      onDone?.(entry, envelope, !isClosed.current);
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      const { code, needed } = error.problem;
      if (code === 'head-moved' && guard.current && !isClosed.current) {
        setInterruption(undefined);
        return guard.current.onMoved();
      }
      if (code === 'other-side-rolls' && envelope.rollMissing === false) {
        const ahead = await ownRollAhead(envelope);
        return ahead
          ? interrupt(error, { intent, envelope, needed: ahead })
          : attempt(intent, { ...envelope, rollMissing: undefined });
      }
      interrupt(error, { intent, envelope, ...(code === 'roll-needed' ? { needed: needed?.[0] } : { error }) });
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

  const resume: CommandRequest['resume'] = (more) =>
    interruption && start(interruption.intent, { ...interruption.envelope, ...more });
  useRetryOnReconnection(interruption?.error?.isTransient, () => resume());
  return {
    send(envelope, given) {
      guard.current = given;
      const intent = JSON.stringify(envelope);
      // An unanswered command may have been entered: only the very same request is a safe retry.
      if (interruption?.intent === intent && interruption.error?.isTransient) return resume();
      if (!isUnderWay.current) isDismissed.current = false;
      start(intent, realDice.get() === 'on' ? { ...envelope, rollMissing: false } : envelope);
    },
    resume,
    give: (roll) =>
      interruption?.needed && resume({ dice: { ...interruption.envelope.dice, [interruption.needed.name]: roll } }),
    dismiss() {
      isDismissed.current = true;
      if (interruption?.error?.isTransient) formKey.renew();
      setInterruption(undefined);
    },
    isBusy,
    needed: interruption?.needed,
    envelope: interruption?.envelope,
    error: interruption?.error,
  };
}
