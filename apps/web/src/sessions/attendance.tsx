import type { ReactNode } from 'react';
import { useScene } from '../api/index.js';
import { useWording } from '../sheets/wording.js';
import { Checkbox } from '../ui/index.js';

interface AttendanceProps {
  /** Without it, everyone is. */
  present: readonly string[] | undefined;
  onChange: (present: string[], isEveryone: boolean) => void;
}

/** A box for each player character. Those who have retired since stay as they were listed. */
export function Attendance({ present, onChange }: AttendanceProps): ReactNode {
  const [{ label }, cast = []] = [useWording(), useScene().data?.cast];
  const party = cast.filter(({ kind }) => kind === 'pc');
  const ticked = present ?? party.map(({ id }) => id);
  function toggle(id: string): void {
    const next = ticked.includes(id) ? ticked.filter((each) => each !== id) : [...ticked, id];
    onChange(
      next,
      party.every((each) => next.includes(each.id)),
    );
  }
  if (party.length === 0) return null;
  return (
    <fieldset className="stack tight">
      <legend>{label('present')}</legend>
      {party.map(({ id, name }) => (
        <Checkbox key={id} label={name} checked={ticked.includes(id)} onChange={() => toggle(id)} />
      ))}
    </fieldset>
  );
}
