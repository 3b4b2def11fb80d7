import type { ReactNode } from 'react';
import { onDemand } from '../shell/on-demand.js';
import type { ChartProps } from './chart.js';

export type { Point } from './chart.js';

// The chart library is as large as the rest of the app, and a phone may never need it.
const LazyChart = onDemand(async () => (await import('./chart.js')).default);

export function Chart({ height = 260, ...props }: ChartProps): ReactNode {
  return (
    <div style={{ minHeight: height }}>
      <LazyChart height={height} {...props} />
    </div>
  );
}
