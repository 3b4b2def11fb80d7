import { type KeyboardEvent, type ReactNode, useState } from 'react';
import { type ApiError, useCampaign } from '../../api/index.js';
import { inPlainWords, labelsOf } from '../../forms/index.js';
import { useLanguage, useWords } from '../../i18n/index.js';
import { Button, commonWords, Notice } from '../../ui/index.js';
import { DicePrompt } from './dice-prompt.js';
import type { Order } from './use-order.js';
import { words } from './words.js';

interface RefusalProps {
  error: ApiError;
  /** The command's type. */
  scope?: string;
  onRetry?: () => void;
  onWaive: (reason: string) => void;
}

/** Why the ledger said no, and the way past it if there is one. */
export function Refusal({ error, scope = '', onRetry, onWaive }: RefusalProps): ReactNode {
  const [t, common, { isGm, game }] = [useWords(words), useWords(commonWords), useCampaign()];
  const labels = labelsOf(game, scope, useLanguage());
  const [reason, setReason] = useState('');
  const waive = (): void => onWaive(reason.trim() || t.gmsCall);
  // Enter would otherwise send the form around it again, without the waiver.
  function waiveOnEnter(event: KeyboardEvent): void {
    if (event.key !== 'Enter') return;
    event.preventDefault();
    waive();
  }
  return (
    <Notice tone="accent" role="alert">
      <p>{inPlainWords(error.problem, labels)}</p>
      {isGm && error.problem.waivable && (
        <div className="row waiver">
          <input
            aria-label={t.why}
            placeholder={t.why}
            value={reason}
            onKeyDown={waiveOnEnter}
            onChange={({ target }) => setReason(target.value)}
          />
          <Button variant="danger" onClick={waive}>
            {t.allowAnyway}
          </Button>
        </div>
      )}
      {error.isTransient && onRetry && (
        <div>
          <Button onClick={onRetry}>{common.tryAgain}</Button>
        </div>
      )}
    </Notice>
  );
}

/** All that an order may stop for: dice or a refusal. */
export function OrderStops({ order, scope }: { order: Order; scope?: string }): ReactNode {
  return (
    <>
      {order.error && (
        <Refusal
          error={order.error}
          scope={scope}
          onRetry={() => order.resume()}
          onWaive={(waive) => order.resume({ waive })}
        />
      )}
      <DicePrompt order={order} />
    </>
  );
}
