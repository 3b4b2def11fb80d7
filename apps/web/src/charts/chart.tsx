import './charts.css';
import type { ReactNode } from 'react';
import { Bar, CartesianGrid, ComposedChart, Line, ReferenceLine, Tooltip, XAxis, YAxis } from 'recharts';
import { useFormats } from '../i18n/index.js';

/** A place along the axis, with a value for each series. */
export interface Point {
  x: number | string;
  values: (number | undefined)[];
}

export interface ChartProps {
  title: string;
  /** `bars` and `rows` lie on their side, so that each has room for its name; `rows` and `stacks` pile their series. */
  kind: 'steps' | 'bars' | 'rows' | 'columns' | 'stacks';
  series: readonly string[];
  points: readonly Point[];
  /** How a number on the horizontal axis reads in a tooltip. */
  nameX?: (x: number) => string;
  /** How a value reads there. */
  nameValue?: (value: number) => string;
  /** A line across an upright chart, at the value to compare with. */
  mark?: { value: number; name: string };
  height?: number;
}

const COLOURS = 10;
const LONGEST_NAME = 36;
const MOST_DOTS = 60;
const colourOf = (index: number): string => `var(--series-${index % COLOURS})`;
const AXIS = { stroke: 'var(--rule-strong)', tick: { fill: 'var(--ink-soft)' }, tickLine: false };
const TOOLTIP = { background: 'var(--card)', border: '1px solid var(--rule-strong)', borderRadius: 6 };

const shortened = (name: string): string => (name.length > LONGEST_NAME ? `${name.slice(0, LONGEST_NAME - 1)}…` : name);

export default function Chart({ title, kind, series, points, nameX, nameValue, mark, height }: ChartProps): ReactNode {
  const { number } = useFormats();
  const [isSteps, isSideways] = [kind === 'steps', kind === 'bars' || kind === 'rows'];
  const isPiled = kind === 'rows' || kind === 'stacks';
  const figures = { ...AXIS, type: 'number', axisLine: false, allowDecimals: false, tickFormatter: number } as const;
  return (
    <figure className="chart">
      <ComposedChart
        responsive
        width="100%"
        height={height}
        data={points}
        layout={isSideways ? 'vertical' : 'horizontal'}
        aria-label={title}
        margin={{ top: 8, right: isSteps ? 32 : 8 }}
      >
        <CartesianGrid vertical={isSideways} horizontal={!isSideways} stroke="var(--rule)" />
        {isSideways ? (
          <XAxis {...figures} />
        ) : (
          <XAxis
            {...AXIS}
            dataKey="x"
            {...(isSteps && {
              type: 'number',
              domain: ['dataMin', 'dataMax'],
              allowDecimals: false,
              tickFormatter: nameX,
            })}
          />
        )}
        {isSideways ? (
          <YAxis {...AXIS} type="category" dataKey="x" interval={0} width={130} tickFormatter={shortened} />
        ) : (
          <YAxis {...figures} width={kind === 'columns' ? 72 : 44} />
        )}
        <Tooltip
          contentStyle={TOOLTIP}
          separator=": "
          itemStyle={{ color: 'var(--ink)', padding: 0 }}
          cursor={{ stroke: 'var(--rule-strong)' }}
          formatter={(value) => (nameValue ?? number)(Number(value))}
          labelFormatter={(x) => (nameX ? nameX(Number(x)) : x)}
          isAnimationActive={false}
        />
        {series.map((name, index) => {
          const colour = colourOf(index);
          const shared = { name, dataKey: ({ values }: Point) => values[index], isAnimationActive: false };
          const dot = points.length <= MOST_DOTS && { fill: colour, r: 2.5 };
          return isSteps ? (
            <Line key={index} {...shared} type="stepAfter" stroke={colour} strokeWidth={2} dot={dot} connectNulls />
          ) : (
            <Bar key={index} {...shared} fill={colour} maxBarSize={44} stackId={isPiled ? 'all' : undefined} />
          );
        })}
        {mark && <ReferenceLine y={mark.value} stroke="var(--ink)" strokeDasharray="5 4" />}
      </ComposedChart>
      {(series.length > 1 || !isSteps) && (
        <figcaption className="row">
          {series.map((name, index) => (
            <span key={index}>
              <span className="swatch" style={{ background: colourOf(index) }} />
              {name}
            </span>
          ))}
          {mark && (
            <span>
              <span className="swatch dashes" />
              {mark.name}
            </span>
          )}
        </figcaption>
      )}
    </figure>
  );
}
