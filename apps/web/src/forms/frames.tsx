import { type ReactNode, useId } from 'react';
import { classes } from '../ui/index.js';
import type { FieldState } from './context.js';

type FieldTexts = Pick<FieldState, 'label' | 'help' | 'error'>;

export function FieldMessages({ id, help, error }: { id?: string } & Omit<FieldTexts, 'label'>): ReactNode {
  if (!help && !error) return null;
  return (
    <div id={id} className="remarks small">
      {help && <p className="soft">{help}</p>}
      {error && (
        <p className="field-error" role="alert">
          {error}
        </p>
      )}
    </div>
  );
}

interface ControlAttributes {
  id: string;
  'aria-describedby'?: string;
  'aria-invalid'?: true;
}

export function useControlAttributes({ help, error }: FieldTexts): ControlAttributes {
  const id = useId();
  return { id, 'aria-describedby': (help ?? error) && `${id}-remarks`, 'aria-invalid': error ? true : undefined };
}

interface FrameProps<Inside> {
  slot: FieldTexts;
  className?: string;
  children: Inside;
}

/** One control, under its label and over its help and its error. */
export function Labelled({
  slot,
  className,
  children,
}: FrameProps<(attributes: ControlAttributes) => ReactNode>): ReactNode {
  const attributes = useControlAttributes(slot);
  return (
    <div className={classes('field', className, slot.help && 'explained', slot.error && 'wrong')}>
      <label htmlFor={attributes.id}>{slot.label}</label>
      {children(attributes)}
      <FieldMessages id={attributes['aria-describedby']} help={slot.help} error={slot.error} />
    </div>
  );
}

/** Several controls under one name. */
export function Grouped({ slot, className, children }: FrameProps<ReactNode>): ReactNode {
  const { 'aria-describedby': remarks } = useControlAttributes(slot);
  return (
    <fieldset className={classes(className, slot.help && 'explained')} aria-describedby={remarks}>
      <legend>{slot.label}</legend>
      {children}
      <FieldMessages id={remarks} help={slot.help} error={slot.error} />
    </fieldset>
  );
}
