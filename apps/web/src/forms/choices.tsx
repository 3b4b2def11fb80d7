import { type ReactNode, useId } from 'react';
import { useMessages } from '../i18n/index.js';
import type { FieldState } from './context.js';
import { Grouped, Labelled } from './frames.js';
import { msg } from './locales/index.js';

export interface Option {
  value: string | number;
  label: string;
}

export interface ChoiceProps {
  slot: Omit<FieldState, 'path'>;
  options: readonly Option[];
}

/** Up to this much text, every option is on show and one tap away. */
const MOST_CHIPS = 7;
const MOST_LETTERS = 90;

function OneChoice({ slot, options }: ChoiceProps): ReactNode {
  const [t, name] = [useMessages(msg), useId()];
  const { 'x-default': fallback, 'x-pick': pick } = slot.schema;
  const chosen = options.find(({ value }) => value === (slot.value ?? fallback));
  const mayBeEmpty = !slot.required && fallback === undefined;
  const none = pick === 'character' ? t('Nobody') : pick ? t('None') : t('Not stated');
  if (
    options.length > MOST_CHIPS ||
    options.map(({ label }) => label).join('').length > MOST_LETTERS ||
    pick === 'character'
  ) {
    return (
      <Labelled slot={slot} className="worded">
        {(attributes) => (
          <select
            {...attributes}
            value={chosen?.value ?? ''}
            onChange={({ target }) => slot.set(options.find(({ value }) => String(value) === target.value)?.value)}
          >
            {(mayBeEmpty || !chosen) && <option value="">{mayBeEmpty ? none : t('Choose…')}</option>}
            {options.map(({ value, label }) => (
              <option key={value} value={value}>
                {label}
              </option>
            ))}
          </select>
        )}
      </Labelled>
    );
  }
  return (
    <Grouped slot={slot} className="choice">
      <div className="chips">
        {[...(mayBeEmpty ? [undefined] : []), ...options].map((option) => (
          <label key={option?.value ?? ''} className="chip">
            <input type="radio" name={name} checked={option === chosen} onChange={() => slot.set(option?.value)} />
            {option?.label ?? none}
          </label>
        ))}
      </div>
    </Grouped>
  );
}

function ManyChoices({ slot, options }: ChoiceProps): ReactNode {
  const given = slot.value ?? slot.schema['x-default'];
  const chosen = Array.isArray(given) ? given : [];
  const toggle = (value: Option['value']): void => {
    const next = chosen.includes(value) ? chosen.filter((each) => each !== value) : [...chosen, value];
    slot.set(next.length > 0 || slot.required || !slot.schema.items?.['x-pick'] ? next : undefined);
  };
  return (
    <Grouped slot={slot} className="choice">
      <div className="chips">
        {options.map(({ value, label }) => (
          <label key={value} className="chip">
            <input type="checkbox" checked={chosen.includes(value)} onChange={() => toggle(value)} />
            {label}
          </label>
        ))}
      </div>
    </Grouped>
  );
}

/** A yes or no that the rules work out unless it is given, which an unticked box would show as a no. */
export function RuledFlag({ slot }: Pick<ChoiceProps, 'slot'>): ReactNode {
  const [t, name] = [useMessages(msg), useId()];
  const answers = [
    [undefined, t('By the rules')],
    [true, t('Yes')],
    [false, t('No')],
  ] as const;
  return (
    <Grouped slot={slot} className="choice">
      <div className="chips">
        {answers.map(([value, label]) => (
          <label key={label} className="chip">
            <input type="radio" name={name} checked={slot.value === value} onChange={() => slot.set(value)} />
            {label}
          </label>
        ))}
      </div>
    </Grouped>
  );
}

/** One of the options, or for a list any of them. With nothing to offer, an optional field is not shown. */
export function Choice({ slot, options }: ChoiceProps): ReactNode {
  const t = useMessages(msg);
  if (options.length > 0)
    return slot.schema.items ? <ManyChoices {...{ slot, options }} /> : <OneChoice {...{ slot, options }} />;
  return (
    slot.required && (
      <Grouped slot={slot} className="choice">
        <p className="soft small">{t('There is nothing to choose from yet.')}</p>
      </Grouped>
    )
  );
}
