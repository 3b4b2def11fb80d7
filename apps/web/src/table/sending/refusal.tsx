import { type KeyboardEvent, type ReactNode, useState } from 'react';
import { type ApiError, useCampaign } from '../../api/index.js';
import { inPlainWords, labelsOf } from '../../forms/index.js';
import { useLanguage, useMessages } from '../../i18n/index.js';
import { Button, Notice } from '../../ui/index.js';
import { msg } from '../locales/index.js';
import { DicePrompt } from './dice-prompt.js';
import type { CommandRequest } from './use-command-request.js';

interface RefusalProps {
  error: ApiError;
  /** The command's type. */
  scope?: string;
  onRetry?: () => void;
  isBusy?: boolean;
  onWaive: (reason: string) => void;
}

/** Why a command was refused, with a waiver or a retry where one is possible. */
export function Refusal({ error, scope = '', onRetry, isBusy, onWaive }: RefusalProps): ReactNode {
  const [t, { isGm, game }] = [useMessages(msg), useCampaign()];
  const labels = labelsOf(game, scope, useLanguage());
  const [reason, setReason] = useState('');
  const waive = (): void => onWaive(reason.trim() || t('The GM allows it.'));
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
            aria-label={t('Why, for the record')}
            placeholder={t('Why, for the record')}
            value={reason}
            onKeyDown={waiveOnEnter}
            onChange={({ target }) => setReason(target.value)}
          />
          <Button variant="danger" aria-busy={isBusy} onClick={waive}>
            {t('Allow anyway')}
          </Button>
        </div>
      )}
      {error.isTransient && onRetry && (
        <div>
          <Button aria-busy={isBusy} onClick={onRetry}>
            {t('Try again')}
          </Button>
        </div>
      )}
    </Notice>
  );
}

/** Shows what a request has stopped for: a roll to enter, or a refusal. */
export function RequestPrompts({ request, scope }: { request: CommandRequest; scope?: string }): ReactNode {
  return (
    <>
      {request.error && (
        <Refusal
          error={request.error}
          scope={scope}
          isBusy={request.isBusy}
          onRetry={() => request.resume()}
          onWaive={(waive) => request.resume({ waive })}
        />
      )}
      <DicePrompt request={request} />
    </>
  );
}
