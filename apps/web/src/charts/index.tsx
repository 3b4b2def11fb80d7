import { lazy, type ReactNode, Suspense } from 'react';
import type { ChartProps } from './chart.js';

export type { Point } from './chart.js';

// The chart library is as large as the rest of the app, and a phone may never need it.
const LazyChart = lazy(() => import('./chart.js'));

export function Chart({ height = 260, ...props }: ChartProps): ReactNode {
  return (
    <Suspense fallback={<div style={{ height }} />}>
      <LazyChart height={height} {...props} />
    </Suspense>
  );
}
