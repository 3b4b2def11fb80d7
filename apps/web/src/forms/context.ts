import type { FieldProps } from '@rjsf/utils';
import { createContext, use } from 'react';
import type { Json, JsonObject } from '#api';
import type { Labels } from './labels.js';
import type { Schema } from './schema.js';

export interface FormState {
  labels: Labels;
  value: JsonObject;
  /** The command's type, or `settings`. */
  scope: string;
  /** Pickers offer what there was just after this entry, and not today's. */
  at?: number;
  /** Error messages, by the field's path. */
  errors: ReadonlyMap<string, string>;
  /** Whether the optional field at a path is on show from the start. */
  isOpen: (path: string) => boolean;
}

export const FormContext = createContext<FormState | undefined>(undefined);

export function useForm(): FormState {
  return use(FormContext)!;
}

/** The schema given to the form library, which would otherwise fill in each `default` and draw a menu for `anyOf`. */
export interface FormSchema extends Schema {
  'x-default'?: Json;
  /** The object that may be given in place of this id. */
  'x-or'?: FormSchema;
}

/** What a control needs to know of its field. */
export interface FieldState {
  path: string;
  schema: FormSchema;
  required: boolean;
  label: string;
  help?: string;
  error?: string;
  value: Json | undefined;
  set: (value: Json | undefined) => void;
}

export function useFieldState({ fieldPathId, schema, required = false, formData, onChange }: FieldProps): FieldState {
  const { labels, errors } = useForm();
  const path = fieldPathId.path.join('.');
  return {
    path,
    schema: schema as FormSchema,
    required,
    label: labels.field(path),
    help: labels.help(path),
    error: errors.get(path),
    value: (formData as Json) ?? undefined,
    set: (value) => onChange(value, fieldPathId.path),
  };
}
