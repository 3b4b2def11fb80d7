import type { ReactNode } from 'react';
import type { Json, Section } from '#api';
import { useMessages } from '../i18n/index.js';
import { Figure } from './figure.js';
import { figuresUnder, keyOf, valueAt } from './figures.js';
import { msg } from './locales/index.js';
import { useWording } from './wording.js';

type List = Extract<Section, { kind: 'list' }>;

/** These go beside the name. */
const IN_THE_HEADING = ['name', 'quantity', 'equipped'];

function Properties({ item, section: { columns, implied = {} } }: { item: Json; section: List }): ReactNode {
  const { label } = useWording();
  const properties = columns
    .filter((column) => !IN_THE_HEADING.includes(column))
    .flatMap((column) => {
      const { by, values } = implied[column] ?? {};
      return figuresUnder(valueAt(item, column) ?? (by && values?.[String(valueAt(item, by))]), column);
    })
    .filter(([, value]) => value !== false);
  return properties.map(([column, value]) => {
    const isStored = valueAt(item, column) !== undefined;
    const die = Object.hasOwn(implied, column) ? `d${String(value)}` : undefined;
    return (
      <span key={column} className="small">
        <span className="soft">{label(`items.${column}`)}</span>{' '}
        {value !== true &&
          (isStored ? (
            <Figure path={`items.${keyOf(item)}.${column}`} value={value}>
              {die}
            </Figure>
          ) : (
            die
          ))}
      </span>
    );
  });
}

/** What a character carries, and what each thing does. Items differ too much to share a table's columns on a phone. */
export function ItemList({ section, items }: { section: List; items: Json[] }): ReactNode {
  const t = useMessages(msg);
  return (
    <ul className="plain item-list">
      {items.map((item) => {
        const quantity = valueAt(item, 'quantity');
        return (
          <li key={keyOf(item)}>
            <div>
              <Figure path={`items.${keyOf(item)}.name`} value={valueAt(item, 'name')} />
              {quantity !== undefined && (
                <>
                  {' × '}
                  <Figure path={`items.${keyOf(item)}.quantity`} value={quantity} />
                </>
              )}
              {valueAt(item, 'equipped') === false && <span className="soft small"> {t('(put away)')}</span>}
            </div>
            <Properties item={item} section={section} />
          </li>
        );
      })}
    </ul>
  );
}
