import { msg } from './locales/index.js';
import './shell.css';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { Me } from '#api';
import { ChangedPasts } from '../audit/receipt-watch.js';
import { useMessages } from '../i18n/index.js';
import { Preferences } from './preferences.js';

interface FrameProps {
  me?: Me;
  name?: string;
  nav?: ReactNode;
  search?: ReactNode;
  children: ReactNode;
}

/** The bar at the top, and the page under it. */
export function Frame({ me, name, nav, search, children }: FrameProps): ReactNode {
  const t = useMessages(msg);
  return (
    <>
      <header className="masthead">
        <a className="skip button" href="#page">
          {t('Skip to the page')}
        </a>
        <Link to="/" className="brand" title={t('Campaigns')}>
          <img src="/icon.svg" alt="" width={26} height={26} />
          <span>{name ?? 'Libro Mastro'}</span>
        </Link>
        {nav}
        {search}
        <Preferences me={me} />
      </header>
      <main id="page">
        {me && <ChangedPasts />}
        {children}
      </main>
    </>
  );
}
