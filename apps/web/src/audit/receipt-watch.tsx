import './audit.css';
import { ShieldAlert } from 'lucide-react';
import { type ReactNode, useEffect } from 'react';
import { refresh, useGet } from '../api/index.js';
import { useMessages } from '../i18n/index.js';
import { Button, ButtonLink } from '../ui/index.js';
import { msg } from './locales/index.js';
import { acknowledge, checkReceipts, useRemembered } from './receipts.js';

/** Checks this device's receipts each time that the campaign is read: on connecting, and after every entry. */
export function useReceiptWatch(campaign: string): void {
  const { data, error, dataUpdatedAt, errorUpdatedAt, isFetchedAfterMount } = useGet('GET /v1/campaigns/{campaign}', {
    params: { campaign },
  });
  // A head from the cache may be that of a past which has since been acknowledged as changed.
  const head = error || !isFetchedAfterMount ? undefined : data?.head;
  useEffect(() => {
    // A check that gets no answer keeps the receipts as they are, and the next connection tries again.
    if (head || error) checkReceipts(campaign, head).catch(() => undefined);
  }, [campaign, head, error, dataUpdatedAt, errorUpdatedAt]);
}

/** Says, on every page, which campaigns no longer match a receipt that this device kept. */
export function ChangedPasts(): ReactNode {
  const t = useMessages(msg);
  const accept = (campaign: string): void => {
    acknowledge(campaign);
    void refresh('GET /v1/campaigns/{campaign}', { params: { campaign } });
  };
  return [...useRemembered()].map(
    ([campaign, { broken }]) =>
      broken && (
        <div key={campaign} className="changed-past notice accent stack tight" role="alert">
          <strong>
            <ShieldAlert aria-hidden /> {t('The past of {campaign} has changed', { campaign })}
          </strong>
          <p>
            {t(
              'This device saw the record up to entry {seq}, and it is no longer the same. It was rewritten, damaged, or replaced by an older backup. Ask your GM why.',
              { seq: broken.seq },
            )}
          </p>
          <div className="row">
            <ButtonLink small to={`/c/${encodeURIComponent(campaign)}/audit`}>
              {t('Open the audit')}
            </ButtonLink>
            <Button small onClick={() => accept(campaign)}>
              {t('Acknowledge the change')}
            </Button>
          </div>
        </div>
      ),
  );
}
