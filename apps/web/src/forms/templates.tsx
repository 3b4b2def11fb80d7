import type {
  ArrayFieldItemTemplateProps,
  ArrayFieldTemplateProps,
  FieldTemplateProps,
  ObjectFieldTemplateProps,
} from '@rjsf/utils';
import { Plus, X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useMessages } from '../i18n/index.js';
import { Button } from '../ui/index.js';
import { useForm } from './context.js';
import { Grouped, FieldMessages } from './frames.js';
import { msg } from './locales/index.js';
import { isWithin, pathTo, type Schema } from './schema.js';

interface FoldProps {
  title: string;
  /** An error at or under one of these opens it. */
  paths: readonly string[];
  children: ReactNode;
}

/** A collapsed group of rarely used fields. They are drawn only once it is opened. */
export function Fold({ title, isForced, children }: Omit<FoldProps, 'paths'> & { isForced?: boolean }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <details className="fold" open={isOpen || isForced} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{title}</summary>
      {(isOpen || isForced) && children}
    </details>
  );
}

function FoldedFields({ title, paths, children }: FoldProps): ReactNode {
  const isForced = [...useForm().errors.keys()].some((at) => paths.some((path) => isWithin(at, path)));
  return (
    <Fold title={title} isForced={isForced}>
      <div className="fields">{children}</div>
    </Fold>
  );
}

/** A fold for fewer fields than this would take as much room as they do. */
const FEWEST_FOLDED = 2;
/** A fold is named after the first few of its fields. */
const MOST_NAMED = 3;

function ObjectFieldTemplate({
  properties,
  schema,
  fieldPathId,
  formData,
  required,
}: ObjectFieldTemplateProps): ReactNode {
  const { labels, errors, isOpen } = useForm();
  const path = fieldPathId.path.join('.');
  // A field stays where it was first drawn, whatever is typed into it later.
  const [filled] = useState(() => Object.keys((formData as object | undefined) ?? {}));
  // An optional object is a fold by itself.
  const isPart = (name: string): boolean => (schema as Schema).properties?.[name]?.type === 'object';
  const optional = properties.filter(
    ({ name }) =>
      !isPart(name) && !schema.required?.includes(name) && !filled.includes(name) && !isOpen(pathTo(path, name)),
  );
  const isRow = typeof fieldPathId.path.at(-1) === 'number';
  const folded = optional.length >= FEWEST_FOLDED && optional.length < properties.length ? optional : [];
  const inFold = folded.map(({ name }) => pathTo(path, name));
  const title = `${inFold.slice(0, MOST_NAMED).map(labels.field).join(', ')}${inFold.length > MOST_NAMED ? '…' : ''}`;
  const contents = (
    <>
      {properties.filter((each) => !folded.includes(each)).map(({ content }) => content)}
      {folded.length > 0 && (
        <FoldedFields title={title} paths={inFold}>
          {folded.map(({ content }) => content)}
        </FoldedFields>
      )}
    </>
  );
  const slot = { label: labels.field(path), help: labels.help(path), error: errors.get(path) };
  if (!path || isRow) {
    return (
      <div className="fields">
        {contents}
        <FieldMessages error={slot.error} />
      </div>
    );
  }
  if (!required && filled.length === 0 && !isOpen(path)) {
    return (
      <FoldedFields title={slot.label} paths={[path]}>
        {contents}
        <FieldMessages help={slot.help} error={slot.error} />
      </FoldedFields>
    );
  }
  return (
    <Grouped slot={slot} className="group whole">
      <div className="fields">{contents}</div>
    </Grouped>
  );
}

function ArrayFieldTemplate({ items, canAdd, onAddClick, fieldPathId }: ArrayFieldTemplateProps): ReactNode {
  const [t, { labels, errors }] = [useMessages(msg), useForm()];
  const path = fieldPathId.path.join('.');
  const slot = { label: labels.field(path), help: labels.help(path), error: errors.get(path) };
  return (
    <Grouped slot={slot} className="group whole">
      <div className="rows">
        {items}
        {canAdd && (
          <Button small icon={Plus} label={t('Add to {list}', { list: slot.label })} onClick={onAddClick}>
            {t('Add')}
          </Button>
        )}
      </div>
    </Grouped>
  );
}

function ArrayFieldItemTemplate({ children, buttonsProps, index }: ArrayFieldItemTemplateProps): ReactNode {
  const [t, { labels }] = [useMessages(msg), useForm()];
  const list = labels.field(buttonsProps.fieldPathId.path.join('.'));
  return (
    <div className="list-row" role="group" aria-label={`${list} ${index + 1}`}>
      {children}
      <Button
        small
        variant="quiet"
        icon={X}
        label={t('Remove row {n} of {list}', { n: index + 1, list })}
        // The second half of a double click would land on the next row's button.
        onClick={(event) => event.detail <= 1 && buttonsProps.onRemoveItem(event)}
      />
    </div>
  );
}

export const TEMPLATES = {
  // Each field draws its own label, help and error.
  FieldTemplate: ({ children }: FieldTemplateProps): ReactNode => children,
  ObjectFieldTemplate,
  ArrayFieldTemplate,
  ArrayFieldItemTemplate,
};
