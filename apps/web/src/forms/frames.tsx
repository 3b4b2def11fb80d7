import { type ReactNode, useId } from 'react';
import { classes } from '../ui/index.js';
import type { Slot } from './context.js';

type Told = Pick<Slot, 'label' | 'help' | 'error'>;

export function Remarks({ id, help, error }: { id?: string } & Omit<Told, 'label'>): ReactNode {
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

interface Wiring {
  id: string;
  'aria-describedby'?: string;
  'aria-invalid'?: true;
}

export function useWiring({ help, error }: Told): Wiring {
  const id = useId();
  return { id, 'aria-describedby': (help ?? error) && `${id}-remarks`, 'aria-invalid': error ? true : undefined };
}

interface FrameProps<Inside> {
  slot: Told;
  className?: string;
  children: Inside;
}

/** One control, under its label and over its help and its error. */
export function Labelled({ slot, className, children }: FrameProps<(wiring: Wiring) => ReactNode>): ReactNode {
  const wiring = useWiring(slot);
  return (
    <div className={classes('field', className, slot.help && 'explained', slot.error && 'wrong')}>
      <label htmlFor={wiring.id}>{slot.label}</label>
      {children(wiring)}
      <Remarks id={wiring['aria-describedby']} help={slot.help} error={slot.error} />
    </div>
  );
}

/** Several controls under one name. */
export function Grouped({ slot, className, children }: FrameProps<ReactNode>): ReactNode {
  const { 'aria-describedby': remarks } = useWiring(slot);
  return (
    <fieldset className={classes(className, slot.help && 'explained')} aria-describedby={remarks}>
      <legend>{slot.label}</legend>
      {children}
      <Remarks id={remarks} help={slot.help} error={slot.error} />
    </fieldset>
  );
}
