import { House, Menu } from 'lucide-react';
import { type ReactNode, useId, useRef, useSyncExternalStore } from 'react';
import { NavLink, useLocation } from 'react-router';
import type { Role, Words } from '#api';
import { useCampaign, useGet } from '../api/index.js';
import { useMessages } from '../i18n/index.js';
import { classes } from '../ui/index.js';
import { msg } from './locales/index.js';

/** A campaign's pages, the most used first. Those that the bar has no room for are in its menu. */
const SECTIONS: { path: string; name: Words; only?: Role }[] = [
  { path: 'table', name: msg('Table'), only: 'gm' },
  { path: 'me', name: msg('My character'), only: 'player' },
  { path: 'timeline', name: msg('Timeline') },
  { path: 'recap', name: msg('Recap') },
  { path: 'lore', name: msg('People') },
  { path: 'threads', name: msg('Threads') },
  { path: 'treasury', name: msg('Treasury') },
  { path: 'sheets', name: msg('Sheets') },
  { path: 'disputes', name: msg('Disputes') },
  { path: 'replay', name: msg('Replay') },
  { path: 'reports', name: msg('Reports') },
  { path: 'chronicle', name: msg('Chronicle') },
  { path: 'audit', name: msg('Audit') },
  { path: 'write-up', name: msg('Write up a session'), only: 'gm' },
  { path: 'manage', name: msg('Manage'), only: 'gm' },
];

/** How many fit in a window of at least so many pixels. Under 960 the bar has a row to itself. */
const ROOM = [
  { width: 1700, fit: 12 },
  { width: 1280, fit: 8 },
  { width: 960, fit: 5 },
  { width: 640, fit: 6 },
  { width: 0, fit: 3 },
];

function onResize(notify: () => void): () => void {
  addEventListener('resize', notify);
  return () => removeEventListener('resize', notify);
}

export function Sections(): ReactNode {
  const [t, { params, home, me }, { pathname }] = [useMessages(msg), useCampaign(), useLocation()];
  const fit = useSyncExternalStore(onResize, () => ROOM.find(({ width }) => innerWidth >= width)!.fit);
  const [menuId, menu] = [useId(), useRef<HTMLDivElement>(null)];
  const disputes = useGet('GET /v1/campaigns/{campaign}/disputes', { params });
  const open = disputes.data?.items.filter(({ status }) => status === 'open').length ?? 0;
  const sections = SECTIONS.filter(({ only }) => !only || only === me.role);
  const rest = sections.slice(fit);
  const isInMenu = rest.some(({ path }) => pathname.startsWith(`${home}/${path}`));
  const linkTo = ({ path, name }: (typeof SECTIONS)[number]): ReactNode => (
    <NavLink key={path} to={`${home}/${path}`} onClick={() => menu.current?.hidePopover()}>
      {t(name)}
      {path === 'disputes' && open > 0 && <span className="badge gold">{t('{count} open', { count: open })}</span>}
    </NavLink>
  );
  const hidesDisputes = open > 0 && rest.some(({ path }) => path === 'disputes');
  return (
    <nav aria-label={t('Sections of the campaign')}>
      <div className="sections">
        <NavLink to={home} end aria-label={t('Home')} title={t('Home')}>
          <House aria-hidden />
        </NavLink>
        {sections.slice(0, fit).map(linkTo)}
      </div>
      {rest.length > 0 && (
        <>
          <button
            type="button"
            className={classes(isInMenu && 'current')}
            popoverTarget={menuId}
            aria-label={hidesDisputes ? `${t('Other pages')}, ${open}` : t('Other pages')}
            title={t('Other pages')}
          >
            <Menu aria-hidden />
            {hidesDisputes && <span className="badge gold">{open}</span>}
          </button>
          <div ref={menu} id={menuId} popover="auto" className="other-pages">
            {rest.map(linkTo)}
          </div>
        </>
      )}
    </nav>
  );
}
