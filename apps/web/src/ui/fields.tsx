import { type ComponentProps, type ReactNode, useId } from 'react';

interface Labelled {
  label: string;
  help?: string;
}

type Control = (ids: { id: string; 'aria-describedby'?: string }) => ReactNode;

export function Field({ label, help, children }: Labelled & { children: Control }): ReactNode {
  const id = useId();
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      {children({ id, 'aria-describedby': help && `${id}-help` })}
      {help && (
        <p id={`${id}-help`} className="soft small">
          {help}
        </p>
      )}
    </div>
  );
}

export function TextField({ label, help, ...input }: Labelled & ComponentProps<'input'>): ReactNode {
  return <Field {...{ label, help }}>{(ids) => <input {...ids} {...input} />}</Field>;
}

export function TextArea({ label, help, ...area }: Labelled & ComponentProps<'textarea'>): ReactNode {
  return <Field {...{ label, help }}>{(ids) => <textarea rows={2} {...ids} {...area} />}</Field>;
}

export function SelectField({ label, help, ...select }: Labelled & ComponentProps<'select'>): ReactNode {
  return <Field {...{ label, help }}>{(ids) => <select {...ids} {...select} />}</Field>;
}

export function Checkbox({ label, ...input }: { label: ReactNode } & ComponentProps<'input'>): ReactNode {
  return (
    <label className="check">
      <input type="checkbox" {...input} />
      {label}
    </label>
  );
}
