import { ArrowUp, Plus, Trash2 } from 'lucide-react';
import { type ComponentProps, type ReactNode, useId } from 'react';
import type { Named } from '#rules-custom';
import { freeId } from '../forms/index.js';
import { useMessages } from '../i18n/index.js';
import { Button, classes } from '../ui/index.js';
import { partAt, useDraft } from './draft.js';
import { msg } from './locales/index.js';

interface FieldProps {
  path: string;
  label: string;
  help?: string;
  size?: 'short' | 'long';
}

type Attributes = Pick<ComponentProps<'input'>, 'id' | 'aria-invalid' | 'aria-describedby'> & { value: string };

/** A field with its fault, or else its help, under it. */
function Framed({
  path,
  label,
  help,
  size,
  children,
}: FieldProps & { children: (of: Attributes) => ReactNode }): ReactNode {
  const [{ game, faults }, id] = [useDraft(), useId()];
  const fault = faults.get(path)?.replace(path, () => label);
  const remark = fault ?? help;
  const value = String(partAt(game, path) ?? '');
  return (
    <div className={classes('field', size)}>
      <label htmlFor={id}>{label}</label>
      {children({ id, value, 'aria-invalid': fault ? true : undefined, 'aria-describedby': remark && `${id}-remark` })}
      {remark && (
        <p id={`${id}-remark`} className={fault ? 'field-error small' : 'soft small'}>
          {remark}
        </p>
      )}
    </div>
  );
}

interface TextProps extends FieldProps {
  optional?: boolean;
  placeholder?: string;
  /** For an id or a formula, which a phone must not correct. */
  isCode?: boolean;
  onText?: (text: string) => void;
}

export function Text({ optional, placeholder, isCode, onText, ...field }: TextProps): ReactNode {
  const { set } = useDraft();
  const change = onText ?? ((text: string) => set({ [field.path]: optional && !text ? undefined : text }));
  const verbatim = isCode && { className: 'code', spellCheck: false, autoCapitalize: 'none', autoCorrect: 'off' };
  return (
    <Framed {...field}>
      {(attributes) => (
        <input
          {...attributes}
          {...verbatim}
          placeholder={placeholder}
          onChange={({ target }) => change(target.value)}
        />
      )}
    </Framed>
  );
}

export function Formula(props: TextProps): ReactNode {
  return <Text size="long" isCode {...props} />;
}

export function Whole(field: FieldProps): ReactNode {
  const { set } = useDraft();
  return (
    <Framed size="short" {...field}>
      {(attributes) => (
        <input
          {...attributes}
          type="number"
          onChange={({ target }) => set({ [field.path]: target.value === '' ? undefined : target.valueAsNumber })}
        />
      )}
    </Framed>
  );
}

interface SelectProps extends FieldProps {
  /** The empty value stands for a field that is left out. */
  options: readonly (readonly [value: string, label: string])[];
  onChoose?: (value: string | undefined) => void;
}

export function Select({ options, onChoose, ...field }: SelectProps): ReactNode {
  const { set } = useDraft();
  const choose = onChoose ?? ((value?: string) => set({ [field.path]: value }));
  return (
    <Framed {...field}>
      {(attributes) => (
        <select {...attributes} onChange={({ target }) => choose(target.value || undefined)}>
          {options.map(([value, label], index) => (
            <option key={index} value={value}>
              {label}
            </option>
          ))}
          {attributes.value && !options.some(([value]) => value === attributes.value) && (
            <option>{attributes.value}</option>
          )}
        </select>
      )}
    </Framed>
  );
}

/** A part's name and id. The id follows the name until it is typed or saved, since sheets keep their values by id. */
export function NameAndId({ path }: { path: string }): ReactNode {
  const [t, { game, saved, set }] = [useMessages(msg), useDraft()];
  const part = partAt(game, path) as unknown as Named;
  const isRoll = path.startsWith('rolls.');
  const taken = [game, saved]
    .flatMap(({ stats = [], derived = [], tracks = [], rolls = [] }): Named[] =>
      isRoll ? rolls : [...stats, ...derived, ...tracks],
    )
    .flatMap((other) => (other === part ? [] : [other.id.replaceAll('_', '-')]));
  // A hyphen before a digit would be a minus in a formula.
  const idFor = (name: string): string => name && freeId(name, taken, 'x').replaceAll('-', '_');
  const rename = (name: string): void =>
    set({ [`${path}.name`]: name, [`${path}.id`]: part.id === idFor(part.name) ? idFor(name) : part.id });
  return (
    <>
      <Text path={`${path}.name`} label={t('Name')} onText={rename} />
      <Text path={`${path}.id`} label={isRoll ? t('Id') : t('In formulas, @')} isCode size="short" />
    </>
  );
}

interface ListProps {
  path: string;
  /** "Stat 2", for the second. */
  nameOf: (position: number) => string;
  add: string;
  fresh: object;
  most: number;
  children: (path: string) => ReactNode;
}

/** The elements of a list, each of which can be moved up or removed. */
export function List({ path, nameOf, add, fresh, most, children }: ListProps): ReactNode {
  const [t, { game, set }] = [useMessages(msg), useDraft()];
  const parts = (partAt(game, path) ?? []) as unknown[];
  return (
    <div className="stack tight">
      {parts.map((part, index) => (
        <div key={index} className="game-part" role="group" aria-label={nameOf(index + 1)}>
          <div className="game-fields">{children(`${path}.${index}`)}</div>
          <div className="game-part-tools">
            <Button
              small
              variant="quiet"
              icon={ArrowUp}
              label={t('Move up: {part}', { part: nameOf(index + 1) })}
              disabled={index === 0}
              onClick={() => set({ [path]: parts.toSpliced(index - 1, 2, part, parts[index - 1]) })}
            />
            <Button
              small
              variant="quiet"
              icon={Trash2}
              label={t('Remove: {part}', { part: nameOf(index + 1) })}
              onClick={() => set({ [path]: parts.toSpliced(index, 1) })}
            />
          </div>
        </div>
      ))}
      <div className="row">
        <Button small icon={Plus} disabled={parts.length >= most} onClick={() => set({ [path]: [...parts, fresh] })}>
          {add}
        </Button>
        {parts.length >= most && <span className="soft small">{t('There can be at most {most}.', { most })}</span>}
      </div>
    </div>
  );
}
