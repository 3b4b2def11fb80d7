import { Unlink } from 'lucide-react';
import type { ReactNode } from 'react';
import type { EntryView, LoreDetail } from '#api';
import { useCampaign, useGet, useSend } from '../api/index.js';
import { EntryFootnotes, EntryLink } from '../entries/entry-line.js';
import { EntryText } from '../entries/entry-text.js';
import { commandOf, readable } from '../entries/entry.js';
import { useSessionName } from '../entries/pickers.js';
import { useMessages } from '../i18n/index.js';
import { useUrlState } from '../shell/url-state.js';
import { textsIn } from '../timeline/matches.js';
import { Button, ButtonLink, Empty, Loaded, toast, toastError } from '../ui/index.js';
import { msg } from './locales/index.js';
import { finderOf, useNames } from './names.js';

const SCENES_AT_ONCE = 20;

function Dismiss({ page, entry }: { page: LoreDetail; entry: EntryView }): ReactNode {
  const [t, names] = [useMessages(msg), useNames()];
  const send = useSend(() => toast(t('The link is gone. Undo that in the timeline to bring it back.')));
  function dismiss(): void {
    // Dismissing in the open a link that only a secret name made would tell the table of that name.
    const written = textsIn(commandOf(entry).data);
    const found = [...written, entry.note ?? '', ...entry.characters.map(({ name }) => name)].flatMap((text) =>
      finderOf(names).all(text),
    );
    const secret = !found.some(({ bearers }) => bearers.some((each) => each.page.id === page.id && !each.isSecret));
    send.mutate(
      { type: 'DismissMention', data: { lore: page.id, entry: entry.place }, secret },
      { onError: toastError },
    );
  }
  const label = t('Entry {seq} is not about {name}', { seq: entry.seq, name: page.name });
  return (
    <Button
      small
      variant="quiet"
      className="soft"
      icon={Unlink}
      label={label}
      disabled={send.isPending}
      onClick={dismiss}
    />
  );
}

/** The entries that mention a page, the latest first. */
export function Scenes({ page, at }: { page: LoreDetail; at?: number }): ReactNode {
  const [t, { params, isGm }, address, sessionName] = [
    useMessages(msg),
    useCampaign(),
    useUrlState(),
    useSessionName(),
  ];
  const before = address.number('before');
  const query = { lore: page.id, at, before, order: 'desc', limit: SCENES_AT_ONCE } as const;
  const found = useGet('GET /v1/campaigns/{campaign}/timeline', { params, query, keepPrevious: true });
  return (
    <Loaded query={found}>
      {({ items, next }) => {
        const entries = items.flatMap((item) => readable(item) ?? []);
        return (
          <section className="card ruled scenes" aria-label={t('Every scene')}>
            <h2>{t('Every scene')}</h2>
            {entries.length === 0 && (
              <Empty
                title={t('Not mentioned yet')}
                hint={t('Any entry that has one of its names will be listed here.')}
              />
            )}
            <ol className="plain">
              {entries.map((entry, index) => (
                <li key={entry.seq} className="line">
                  <EntryLink seq={entry.seq} />
                  <div className="stack tight">
                    {entry.session !== entries[index - 1]?.session && (
                      <h3 className="eyebrow">{sessionName(entry.session)}</h3>
                    )}
                    <div className="scene">
                      <EntryText item={entry} />
                      {isGm && at === undefined && <Dismiss page={page} entry={entry} />}
                    </div>
                    <EntryFootnotes entry={entry} withDice={false} />
                  </div>
                </li>
              ))}
            </ol>
            {(next ?? before) && (
              <div className="row spread">
                {before && <ButtonLink to={address.with({ before: undefined })}>{t('Latest scenes')}</ButtonLink>}
                {next && (
                  <ButtonLink to={address.with({ before: items.at(-1)!.seq })}>{t('Earlier scenes')}</ButtonLink>
                )}
              </div>
            )}
          </section>
        );
      }}
    </Loaded>
  );
}
