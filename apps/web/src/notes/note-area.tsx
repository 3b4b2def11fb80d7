import './notes.css';
import { type ComponentProps, type ReactNode, useLayoutEffect, useRef } from 'react';
import { useNamePicking } from '../lore/name-menu.js';
import { classes, Field } from '../ui/index.js';

export const LONGEST_NOTE = 20_000;

export interface NoteAreaProps extends Omit<ComponentProps<'textarea'>, 'value' | 'onChange' | 'ref'> {
  value: string;
  onText: (text: string) => void;
  /** Enter sends the form, and Shift+Enter starts a line. On a touch screen, which has no Shift, Enter starts a line. */
  sendsOnEnter?: boolean;
  /** Whether the text is secret, where its form has a choice of its own. */
  isSecret?: boolean;
}

/** The box in which a note is written. It grows with its text. */
export function NoteArea({ value, onText, sendsOnEnter, isSecret, className, ...area }: NoteAreaProps): ReactNode {
  const box = useRef<HTMLTextAreaElement>(null);
  useLayoutEffect(() => {
    const element = box.current!;
    element.style.height = '';
    const hidden = element.scrollHeight - element.clientHeight;
    if (value && hidden > 0) element.style.height = `${element.offsetHeight + hidden}px`;
  }, [value]);
  const names = useNamePicking(value, onText, isSecret);
  return (
    <>
      <textarea
        rows={2}
        maxLength={LONGEST_NOTE}
        {...area}
        ref={box}
        className={classes('note-area', className)}
        value={value}
        onChange={({ target }) => onText(target.value)}
        onSelect={({ currentTarget }) => names.follow(currentTarget)}
        onBlur={(event) => {
          names.close();
          area.onBlur?.(event);
        }}
        onKeyDown={(event) => {
          if (event.key !== 'Enter' || event.shiftKey || event.nativeEvent.isComposing) return;
          const sends = event.ctrlKey || event.metaKey || (sendsOnEnter && !matchMedia('(pointer: coarse)').matches);
          if (!sends) return;
          event.preventDefault();
          event.currentTarget.form?.requestSubmit();
        }}
      />
      {names.menu}
    </>
  );
}

export function NoteField({ label, help, ...area }: { label: string; help?: string } & NoteAreaProps): ReactNode {
  return <Field {...{ label, help }}>{(ids) => <NoteArea {...ids} {...area} />}</Field>;
}
