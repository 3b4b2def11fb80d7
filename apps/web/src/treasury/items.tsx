import { type ReactNode, useState } from 'react';
import { Link } from 'react-router';
import type { JsonObject } from '#api';
import { useCampaign, useGet } from '../api/index.js';
import { EntryLink } from '../entries/entry-line.js';
import { useMessages } from '../i18n/index.js';
import { useWording } from '../sheets/wording.js';
import { useUrlState } from '../shell/url-state.js';
import { Button, Dialog, Empty, Loaded, Panel } from '../ui/index.js';
import { BySession, TurnPages, What, Why } from './lines.js';
import { msg } from './locales/index.js';

interface Whose {
  holder: string;
  at?: number;
}

/** One item's way through every pair of hands, oldest first. */
function Chain({ item, ...whose }: Whose & { item: string }): ReactNode {
  const [t, { params }, { called }, address] = [useMessages(msg), useCampaign(), useWording(), useUrlState()];
  const [before, setBefore] = useState<number>();
  const chain = useGet('GET /v1/campaigns/{campaign}/treasury/items', { params, query: { ...whose, item, before } });
  const name = chain.data?.items[0]?.itemName;
  const title = name ? t('Who has held {item}', { item: called(name) }) : t('Who has held it');
  return (
    <Dialog title={title} onClose={() => address.set({ item: undefined })}>
      <Loaded query={chain}>
        {(page) =>
          page.items.length === 0 ? (
            <Empty title={t('Nothing is told of where it came from')} />
          ) : (
            <>
              <TurnPages page={page} before={before} onChange={setBefore} />
              <table className="ledger movements">
                <BySession lines={page.items.toReversed()} columns={3}>
                  {(movement) => (
                    <>
                      <td>
                        <EntryLink seq={movement.seq} />
                      </td>
                      <td>
                        <Why movement={movement} />
                      </td>
                      <td className="number">{movement.units > 1 && `× ${movement.units}`}</td>
                    </>
                  )}
                </BySession>
              </table>
            </>
          )
        }
      </Loaded>
    </Dialog>
  );
}

/** What one holder has, and every item that came or went. Each leads to its chain of holders. */
export function Items({ held, ...whose }: Whose & { held: readonly JsonObject[] }): ReactNode {
  const [t, { params }, { called }, address] = [useMessages(msg), useCampaign(), useWording(), useUrlState()];
  const [before, item] = [address.number('before'), address.text('item')];
  const moved = useGet('GET /v1/campaigns/{campaign}/treasury/items', { params, query: { ...whose, before } });
  return (
    <>
      {held.length > 0 && (
        <Panel title={t('Held')} lead={t('Choose an item to see who has held it.')}>
          <div className="row">
            {held.map(({ id, name, quantity = 1 }) => (
              <Button key={String(id)} small onClick={() => address.set({ item: String(id) })}>
                {called(String(name))}
                {quantity !== 1 && ` × ${String(quantity)}`}
              </Button>
            ))}
          </div>
        </Panel>
      )}
      <Loaded query={moved}>
        {(page) =>
          page.items.length === 0 ? (
            <Empty title={t('No item has come or gone')} />
          ) : (
            <Panel title={t('Came and went')}>
              <table className="ledger movements">
                <BySession lines={page.items} columns={3}>
                  {(movement) => {
                    const hasCome = movement.receiver === whose.holder;
                    return (
                      <>
                        <td>
                          <EntryLink seq={movement.seq} />
                        </td>
                        <td className={hasCome ? 'in' : 'out'}>
                          {hasCome ? '+ ' : '− '}
                          <Link to={address.with({ item: (hasCome ? movement.receivedAs : movement.item)! })}>
                            <What movement={movement} />
                          </Link>
                        </td>
                        <td>
                          <Why movement={movement} holder={whose.holder} />
                        </td>
                      </>
                    );
                  }}
                </BySession>
              </table>
              <TurnPages page={page} before={before} onChange={(place) => address.set({ before: place })} />
            </Panel>
          )
        }
      </Loaded>
      {item && <Chain key={item} {...whose} item={item} />}
    </>
  );
}
