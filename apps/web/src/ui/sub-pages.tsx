import type { ReactNode } from 'react';
import { NavLink } from 'react-router';

/** Tabs that are pages, each with its own address. */
export function SubPages({ label, pages }: { label: string; pages: { to: string; name: string }[] }): ReactNode {
  return (
    <nav className="tabs" aria-label={label}>
      {pages.map(({ to, name }) => (
        <NavLink key={to} to={to} end className="tab">
          {name}
        </NavLink>
      ))}
    </nav>
  );
}
