import { type ReactNode, use } from 'react';
import type { Json, Section } from '#api';
import { isObject } from '../forms/schema.js';
import { Figure, SheetContext } from './figure.js';
import { figuresUnder, keyOf, valueAt } from './figures.js';
import { ItemList } from './item-list.js';
import { useWording } from './wording.js';

/** Longer names read better in lines than on tiles. */
const TILE_LETTERS = 15;

export function Figures({ fields }: { fields: readonly string[] }): ReactNode {
  const [{ sheet }, wording] = [use(SheetContext)!, useWording()];
  const figures = fields
    .flatMap((field) => figuresUnder(valueAt(sheet, field), field))
    .map(([path, value]) => ({ path, value, name: wording.figure(path, sheet) }));
  const isNumber = (path: string, value: Json): boolean =>
    typeof value === 'number' && (path !== 'money' || wording.coins.length === 0);
  const areTiles =
    figures.length > 2 &&
    figures.every(({ name, value, path }) => name.length <= TILE_LETTERS && isNumber(path, value));
  return (
    <dl className={areTiles ? 'figures tiles' : 'figures lines'}>
      {figures.map(({ path, value, name }) => (
        <div key={path}>
          <dt>{name}</dt>
          <dd className={isNumber(path, value) ? undefined : 'worded'}>
            <Figure path={path} value={value} />
          </dd>
        </div>
      ))}
    </dl>
  );
}

function Rows({ field, columns, rows }: { field: string; columns: string[]; rows: Json[] }): ReactNode {
  const wording = useWording();
  if (!rows.every(isObject)) return <Figure path={field} value={rows} />;
  const used = columns.filter((column) => rows.some((row) => valueAt(row, column) != null));
  return (
    <table className="ledger">
      <thead className={used.length > 1 ? undefined : 'sr-only'}>
        <tr>
          {used.map((column) => (
            <th key={column} scope="col">
              {wording.label(`${field}.${column}`)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row, index) => (
          <tr key={keyOf(row) ?? index}>
            {used.map((column) => {
              const [path, value] = [`${field}.${keyOf(row)}.${column}`, valueAt(row, column)];
              const isFigure = keyOf(row) !== undefined && figuresUnder([row], field).some(([each]) => each === path);
              // The name of a skill may be one of the game's own words.
              const text = wording.value(column === 'name' && !row.id ? '' : path, value);
              // Elements without a name have no history of their own, so they link to the whole list's.
              const plain =
                keyOf(row) === undefined && column === used[0] ? (
                  <Figure path={field} value={rows}>
                    {text}
                  </Figure>
                ) : (
                  text
                );
              return <td key={column}>{isFigure ? <Figure path={path} value={value} /> : plain}</td>;
            })}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function SheetSection({ section }: { section: Section }): ReactNode {
  const [{ sheet }, wording] = [use(SheetContext)!, useWording()];
  const values = (section.kind === 'figures' ? section.fields : [section.field]).map((path) => valueAt(sheet, path));
  if (values.every((value) => value === '' || figuresUnder(value, '').length === 0)) return null;
  const [value] = values;
  return (
    <section className="stack tight">
      <h3 className="eyebrow">{wording.label(section.label)}</h3>
      {section.kind === 'figures' && <Figures fields={section.fields} />}
      {section.kind === 'list' &&
        (!Array.isArray(value) ? (
          <Figures fields={[section.field]} />
        ) : section.field === 'items' ? (
          <ItemList section={section} items={value} />
        ) : (
          <Rows {...section} rows={value} />
        ))}
      {section.kind === 'text' && <p className="prose">{wording.value(section.field, value)}</p>}
    </section>
  );
}
