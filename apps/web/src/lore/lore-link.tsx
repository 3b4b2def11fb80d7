import './lore.css';
import { Fragment, type ReactNode } from 'react';
import { Link } from 'react-router';
import type { EntryView, LoreRef, Sighting } from '#api';
import { useCampaign, useGet } from '../api/index.js';
import { useSessionName } from '../entries/pickers.js';
import { useMessages } from '../i18n/index.js';
import { classes } from '../ui/index.js';
import { msg } from './locales/index.js';
import { finderOf, useNames } from './names.js';

interface LoreLinkProps {
  to: Pick<LoreRef, 'id' | 'name'>;
  isSecret?: boolean;
  children?: ReactNode;
}

export function LoreLink({ to, isSecret, children }: LoreLinkProps): ReactNode {
  const [t, { home }] = [useMessages(msg), useCampaign()];
  const title = isSecret ? t('{name}: only you see this link', { name: to.name }) : children ? to.name : undefined;
  return (
    <Link to={`${home}/lore/${to.id}`} className={classes('mention', isSecret && 'secret')} title={title}>
      {children ?? to.name}
    </Link>
  );
}

/** The session of a sighting, as a link to its entry. */
export function Seen({ at }: { at: Sighting }): ReactNode {
  const [{ home }, sessionName] = [useCampaign(), useSessionName()];
  return <Link to={`${home}/entries/${at.seq}`}>{sessionName(at.session)}</Link>;
}

interface LinkedProps {
  text: string;
  /** The entry that the text is from, whose dismissed links are left out. */
  entry?: Pick<EntryView, 'seq' | 'place'>;
  /** For the text inside the links and between them. */
  decorate?: (text: string) => ReactNode;
}

/** Plain text, in which each name is a link to its page. */
export function Linked({ text, entry, decorate = (run) => run }: LinkedProps): ReactNode {
  const links = finderOf(useNames()).links(
    text,
    ({ page }) => !page.dismissed.some((seq) => seq === entry?.seq || seq === entry?.place),
  );
  return (
    <>
      {links.map(({ start, end, bearers }, index) => {
        const { page, isSecret } = bearers.find((each) => !each.isSecret) ?? bearers[0]!;
        return (
          <Fragment key={start}>
            {decorate(text.slice(links[index - 1]?.end ?? 0, start))}
            <LoreLink to={page} isSecret={isSecret}>
              {decorate(text.slice(start, end))}
            </LoreLink>
          </Fragment>
        );
      })}
      {decorate(text.slice(links.at(-1)?.end ?? 0))}
    </>
  );
}

function ThreadLink({ id }: { id: string }): ReactNode {
  const { params, home } = useCampaign();
  const thread = useGet('GET /v1/campaigns/{campaign}/threads', { params }).data?.items.find((each) => each.id === id);
  return (
    thread && (
      <Link className="small" to={`${home}/threads?open=${id}`}>
        {thread.title}
      </Link>
    )
  );
}

function PageLink({ id }: { id: string }): ReactNode {
  const page = useNames().find((each) => each.id === id);
  return page && <LoreLink to={page} />;
}

/** A link to the page or the thread that an entry changes, if it changes one. */
export function SubjectLink({ entry }: { entry: EntryView }): ReactNode {
  const data = entry.events.find(({ type }) => /^(Lore|Thread)/.test(type))?.data;
  const page = data?.into ?? data?.lore;
  if (typeof data?.thread === 'string') return <ThreadLink id={data.thread} />;
  return typeof page === 'string' && <PageLink id={page} />;
}
