import type { ReactNode } from 'react';

interface Toned {
  tone?: 'neutral' | 'accent' | 'good' | 'gold' | 'secret';
  children: ReactNode;
}

export function Badge({ tone = 'neutral', children }: Toned): ReactNode {
  return <span className={`badge ${tone}`}>{children}</span>;
}

export function Notice({ tone = 'neutral', role, children }: Toned & { role?: 'alert' | 'status' }): ReactNode {
  return (
    <div className={`notice stack tight ${tone}`} role={role}>
      {children}
    </div>
  );
}
