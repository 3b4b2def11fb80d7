import { type ReactNode, useId } from 'react';

interface PanelProps {
  title: string;
  lead?: string;
  actions?: ReactNode;
  children?: ReactNode;
}

/** A card with a heading. */
export function Panel({ title, lead, actions, children }: PanelProps): ReactNode {
  const id = useId();
  return (
    <section className="card stack" aria-labelledby={id}>
      <div className="stack tight">
        <div className="row spread">
          <h2 id={id}>{title}</h2>
          {actions}
        </div>
        {lead && <p className="soft">{lead}</p>}
      </div>
      {children}
    </section>
  );
}
