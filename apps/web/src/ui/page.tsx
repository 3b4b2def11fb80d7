import type { ReactNode } from 'react';
import { classes } from './button.js';

interface PageProps {
  title: string;
  /** A sentence under the title. */
  lead?: ReactNode;
  actions?: ReactNode;
  width?: 'narrow' | 'wide';
  /** For a screen that needs every pixel: only screen readers get the heading. */
  hideTitle?: boolean;
  children: ReactNode;
}

export function Page({ title, lead, actions, width, hideTitle, children }: PageProps): ReactNode {
  return (
    <div className={classes('page stack', width)}>
      <title>{`${title} · Libro Mastro`}</title>
      <div className={hideTitle ? 'sr-only' : 'row spread'}>
        <div className="stack tight">
          <h1>{title}</h1>
          {lead && <p className="soft">{lead}</p>}
        </div>
        {actions && <div className="row">{actions}</div>}
      </div>
      {children}
    </div>
  );
}
