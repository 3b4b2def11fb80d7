import { Minus, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { useMessages } from '../i18n/index.js';
import { NoteArea } from '../notes/note-area.js';
import { Button, Checkbox, classes } from '../ui/index.js';
import type { FieldState } from './context.js';
import { Labelled, FieldMessages, useControlAttributes } from './frames.js';
import { msg } from './locales/index.js';

export function NumberInput({ slot }: { slot: Omit<FieldState, 'path' | 'required'> }): ReactNode {
  const t = useMessages(msg);
  const { minimum = -Infinity, maximum = Infinity, type, 'x-default': fallback } = slot.schema;
  const given = typeof slot.value === 'number' ? slot.value : undefined;
  const from = given ?? (typeof fallback === 'number' ? fallback : 0);
  // The arrow keys do the same in the input, so the keyboard need not stop at these.
  const stepper = (by: number, label: string): ReactNode => (
    <Button
      icon={by < 0 ? Minus : Plus}
      label={label}
      tabIndex={-1}
      onClick={() => slot.set(Math.min(maximum, Math.max(minimum, from + by)))}
    />
  );
  return (
    <Labelled slot={slot} className="numeric">
      {(attributes) => (
        <div className="stepper">
          {stepper(-1, t('Lower {field}', { field: slot.label }))}
          <input
            {...attributes}
            type="number"
            inputMode={minimum < 0 ? undefined : type === 'number' ? 'decimal' : 'numeric'}
            step={type === 'number' ? 'any' : 1}
            min={slot.schema.minimum}
            max={slot.schema.maximum}
            placeholder={typeof fallback === 'number' ? String(fallback) : undefined}
            value={given ?? ''}
            onFocus={({ target }) => target.select()}
            onChange={({ target }) => slot.set(target.value === '' ? undefined : target.valueAsNumber)}
          />
          {stepper(1, t('Raise {field}', { field: slot.label }))}
        </div>
      )}
    </Labelled>
  );
}

export function TextInput({ slot }: { slot: FieldState }): ReactNode {
  const { maxLength, minLength, examples, 'x-multiline': isLong, 'x-default': fallback } = slot.schema;
  const shared = {
    maxLength,
    value: typeof slot.value === 'string' ? slot.value : '',
    placeholder: typeof fallback === 'string' ? fallback : examples?.[0],
  };
  const set = (text: string): void => slot.set(text || (minLength === 0 ? '' : undefined));
  return (
    <Labelled slot={slot} className={isLong ? 'whole' : 'worded'}>
      {(attributes) =>
        isLong ? (
          <NoteArea {...attributes} {...shared} onText={set} />
        ) : (
          <input {...attributes} {...shared} onChange={({ target }) => set(target.value)} />
        )
      }
    </Labelled>
  );
}

export function FlagInput({ slot }: { slot: FieldState }): ReactNode {
  const attributes = useControlAttributes(slot);
  return (
    <div className={classes('flag', slot.help && 'explained')}>
      <Checkbox
        {...attributes}
        label={slot.label}
        checked={(slot.value ?? slot.schema['x-default']) === true}
        onChange={({ target }) => slot.set(target.checked)}
      />
      <FieldMessages id={attributes['aria-describedby']} help={slot.help} error={slot.error} />
    </div>
  );
}
