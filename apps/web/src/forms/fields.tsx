import { getDefaultRegistry } from '@rjsf/core';
import type { FieldProps, RegistryFieldsType, RJSFSchema } from '@rjsf/utils';
import { type ReactNode, useState } from 'react';
import type { JsonObject } from '#api';
import { useMessages } from '../i18n/index.js';
import { Button, TextField } from '../ui/index.js';
import { Choice, RuledFlag } from './choices.js';
import { type FormSchema, useForm, useFieldState } from './context.js';
import { FlagInput, NumberInput, TextInput } from './inputs.js';
import { msg } from './locales/index.js';
import { MoneyInput } from './money-input.js';
import { NameInput } from './name-input.js';
import { PICKERS } from './pickers.js';
import { isObject, type Schema } from './schema.js';
import { ownerOf } from './sheet-lists.js';

const { ObjectField, ArrayField } = getDefaultRegistry().fields as Required<
  Pick<RegistryFieldsType, 'ObjectField' | 'ArrayField'>
>;

/** A single value, or a list of values that are chosen from a few. */
function ValueField(props: FieldProps): ReactNode {
  const [slot, { labels, value: data }] = [useFieldState(props), useForm()];
  const one: FormSchema = slot.schema.items ?? slot.schema;
  const whole = one['x-or'];
  // With no sheet to pick from, the object's own fields are shown.
  if (whole && !ownerOf(data, slot.path, one)) {
    return <ObjectField {...props} schema={whole as RJSFSchema} formData={isObject(slot.value) ? slot.value : {}} />;
  }
  if (one['x-pick']) {
    const Picker = PICKERS[one['x-pick']];
    return <Picker slot={slot} />;
  }
  if (one.enum) {
    return (
      <Choice slot={slot} options={one.enum.map((value) => ({ value, label: labels.choice(slot.path, value) }))} />
    );
  }
  if (one.type === 'boolean') {
    const unsaid = one['x-unless-said'];
    if (unsaid === 'rules') return <RuledFlag slot={slot} />;
    const holds = unsaid && Object.entries(unsaid).every(([name, value]) => (data[name] ?? value) === value);
    return <FlagInput slot={{ ...slot, schema: { ...one, 'x-default': holds ?? one['x-default'] } }} />;
  }
  if (one['x-money']) return <MoneyInput slot={slot} />;
  const names = one.type === 'string' && labels.names(slot.path);
  if (names) return <NameInput slot={slot} names={names} />;
  return one.type === 'string' ? <TextInput slot={slot} /> : <NumberInput slot={slot} />;
}

function ListField(props: FieldProps): ReactNode {
  const { items, minItems } = props.schema as Schema;
  if (items?.enum || items?.['x-pick']) return <ValueField {...props} />;
  const needsRow = props.required && minItems && items?.properties && props.formData === undefined;
  return <ArrayField {...props} formData={needsRow ? [{}] : props.formData} />;
}

/** Figures under names that the table chooses. */
function FiguresField(props: FieldProps): ReactNode {
  const [t, slot] = [useMessages(msg), useFieldState(props)];
  const [name, setName] = useState('');
  const given: JsonObject = isObject(slot.value) ? slot.value : {};
  const figure = slot.schema.additionalProperties as Schema;
  const names = [...new Set([...Object.keys(slot.schema.properties ?? {}), ...Object.keys(given)])];
  const properties = Object.fromEntries(names.map((each) => [each, figure]));
  const add = (): void => {
    const key = name.trim().replaceAll('.', ' ');
    if (key && !names.includes(key)) slot.set({ ...given, [key]: Math.max(0, figure.minimum ?? 0) });
    setName('');
  };
  return (
    <div className="whole stack tight">
      <ObjectField {...props} schema={{ type: 'object', properties, required: names } as RJSFSchema} />
      <div className="row new-figure">
        <TextField
          label={t('Another, by name')}
          value={name}
          maxLength={200}
          onChange={({ target }) => setName(target.value)}
        />
        <Button label={t('Add to {list}', { list: slot.label })} onClick={add}>
          {t('Add')}
        </Button>
      </div>
    </div>
  );
}

function GroupField(props: FieldProps): ReactNode {
  return isObject(props.schema.additionalProperties) ? <FiguresField {...props} /> : <ObjectField {...props} />;
}

export const FIELDS: RegistryFieldsType = {
  StringField: ValueField,
  NumberField: ValueField,
  BooleanField: ValueField,
  ArrayField: ListField,
  ObjectField: GroupField,
};
