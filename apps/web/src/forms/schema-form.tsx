import './forms.css';
import Form from '@rjsf/core';
import type { RJSFSchema, ValidatorType } from '@rjsf/utils';
import { type ReactNode, useId } from 'react';
import type { JsonObject, Problem } from '#api';
import { useLanguage, useMessages } from '../i18n/index.js';
import { FormContext, type FormSchema } from './context.js';
import { FIELDS } from './fields.js';
import { labelsOf, type Worded } from './labels.js';
import { msg } from './locales/index.js';
import { faultyPath, inPlainWords } from './plain-words.js';
import { fieldsOf, generalPath, isWithin, narrowed, type Narrowing, plain, type Schema } from './schema.js';
import { TEMPLATES } from './templates.js';

/** Only the server validates a command. The usual validator compiles code, which the content security policy forbids. */
const LEFT_TO_THE_SERVER: ValidatorType = {
  validateFormData: () => ({ errors: [], errorSchema: {} }),
  isValid: () => true,
  rawValidation: () => ({}),
};

const NO_DEFAULTS = { emptyObjectFields: 'skipDefaults', arrayMinItems: { populate: 'never' } } as const;

function forLibrary(given: Schema): FormSchema {
  const { default: fallback, anyOf, ...schema } = plain(given);
  const whole = anyOf?.find(({ type }) => type === 'object');
  const fields = fieldsOf(schema).map(([name, field]) => [name, forLibrary(field)] as const);
  return {
    ...schema,
    ...(whole && { ...anyOf?.[0], 'x-or': forLibrary(whole) }),
    ...(schema.items && { items: forLibrary(schema.items) }),
    ...(schema.properties && { properties: Object.fromEntries(fields) }),
    'x-default': fallback,
  };
}

/** Takes the reader to the first field that is marked as wrong, once the marks have been drawn. */
export function showFirstError(form: Element): void {
  requestAnimationFrame(() => {
    form.querySelector<HTMLElement>('[aria-invalid]')?.focus();
    form.querySelector('.remarks .field-error')?.scrollIntoView({ block: 'nearest' });
  });
}

export interface SchemaFormProps extends Narrowing {
  schema: Schema | JsonObject;
  /** Pass it through `tidied` before sending it. */
  value: JsonObject;
  onChange: (value: JsonObject) => void;
  game: Worded;
  /** The command's type, or `settings`: labels under this name come first. */
  scope: string;
  /** The optional fields that are not folded away: these, or all. Those that have a value never are. */
  open?: readonly string[] | 'all';
  /** A refusal is shown beside the field that it names. */
  problem?: Problem;
  /** For a past command: the entry just before it. */
  at?: number;
  /** From `missingIn`: fields to mark as needed. */
  missing?: readonly string[];
}

/** The fields for a JSON Schema of the catalogue. It is not a `<form>`: put it in one, with its buttons. */
export function SchemaForm(props: SchemaFormProps): ReactNode {
  const { schema, value, onChange, game, scope, only, open = only ?? [], problem, missing = [] } = props;
  const [t, id] = [useMessages(msg), useId()];
  const labels = labelsOf(game, scope, useLanguage());
  const errors = new Map(missing.map((path) => [path, t('This is needed.')]));
  if (problem?.field) errors.set(faultyPath(problem)!, inPlainWords(problem, labels));
  const isOpen = (path: string): boolean =>
    open === 'all' || open.some((each) => isWithin(generalPath(each), generalPath(path)));
  return (
    <FormContext value={{ labels, value, scope, at: props.at, errors, isOpen }}>
      <Form
        tagName="div"
        className="schema-form"
        idPrefix={id}
        schema={forLibrary(narrowed(schema as Schema, props)) as RJSFSchema}
        formData={value}
        onChange={({ formData }) => onChange(formData as JsonObject)}
        validator={LEFT_TO_THE_SERVER}
        fields={FIELDS}
        templates={TEMPLATES}
        experimental_defaultFormStateBehavior={NO_DEFAULTS}
      >
        <></>
      </Form>
    </FormContext>
  );
}
