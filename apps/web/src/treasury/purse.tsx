import { EyeOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { useCampaign, useGet } from '../api/index.js';
import { EntryLink } from '../entries/entry-line.js';
import { useMessages } from '../i18n/index.js';
import { useWording } from '../sheets/wording.js';
import { useUrlState } from '../shell/url-state.js';
import { Empty, Loaded } from '../ui/index.js';
import { BySession, TurnPages, Why } from './lines.js';
import { msg } from './locales/index.js';

/** One holder's money: what came in and went out, why, and what was left each time. */
export function Purse({ holder, at }: { holder: string; at?: number }): ReactNode {
  const [t, { money }, { params }, address] = [useMessages(msg), useWording(), useCampaign(), useUrlState()];
  const before = address.number('before');
  const purse = useGet('GET /v1/campaigns/{campaign}/treasury', { params, query: { holder, at, before } });
  const signed = (amount: number): string => `${amount > 0 ? '+' : ''}${money(amount)}`;
  const total = (name: string, text: string): ReactNode => (
    <div>
      <dt className="eyebrow">{name}</dt>
      <dd>{text}</dd>
    </div>
  );
  return (
    <Loaded query={purse}>
      {(page) => (
        <div className="card stack">
          <dl className="purse-totals">
            {total(t('Balance'), money(page.balance))}
            {total(t('Came in'), money(page.received))}
            {total(t('Went out'), money(page.spent))}
            {page.untold !== 0 && total(t('In secret'), signed(page.untold))}
          </dl>
          {page.items.length === 0 ? (
            <Empty
              title={t('No money has come or gone')}
              hint={t('Every gift, purchase and share will be listed here.')}
            />
          ) : (
            <table className="ledger movements purse">
              <thead>
                <tr>
                  <th scope="col">{t('Entry')}</th>
                  <th scope="col">{t('Why')}</th>
                  <th scope="col" className="number">
                    {t('In or out')}
                  </th>
                  <th scope="col" className="number">
                    {t('Balance')}
                  </th>
                </tr>
              </thead>
              <BySession lines={page.items} columns={4}>
                {({ seq, change, balance, movement }) => (
                  <>
                    <td>
                      <EntryLink seq={seq} />
                    </td>
                    <td>
                      {movement ? (
                        <Why movement={movement} holder={holder} />
                      ) : (
                        <i className="soft">
                          <EyeOff aria-hidden /> {t('Only the GM knows why.')}
                        </i>
                      )}
                    </td>
                    <td className={`number ${change > 0 ? 'in' : 'out'}`}>{signed(change)}</td>
                    <td className="number soft">{money(balance)}</td>
                  </>
                )}
              </BySession>
            </table>
          )}
          <TurnPages page={page} before={before} onChange={(place) => address.set({ before: place })} />
        </div>
      )}
    </Loaded>
  );
}
