import type { ReactNode } from 'react';
import { onDemand } from '../shell/on-demand.js';
import type { ChartProps } from './chart.js';

export type { ChartProps, Point } from './chart.js';

// The chart library is as large as the rest of the app, and a phone may never need it.
const LazyChart = onDemand(async () => (await import('./chart.js')).default);

const [HEIGHT, AXIS_HEIGHT] = [260, 44];
/** A chart that lies on its side grows with its bars. */
const BAR_HEIGHTS: Partial<Record<ChartProps['kind'], number>> = { bars: 48, rows: 34 };

export function Chart(props: ChartProps): ReactNode {
  const barHeight = BAR_HEIGHTS[props.kind];
  const { height = barHeight ? AXIS_HEIGHT + barHeight * props.points.length : HEIGHT } = props;
  return (
    <div style={{ minHeight: height }}>
      <LazyChart {...props} height={height} />
    </div>
  );
}
