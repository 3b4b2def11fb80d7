import type { ReactNode } from 'react';
import { TextField } from './fields.js';

interface FileFieldProps {
  label: string;
  help?: string;
  disabled?: boolean;
  onFile: (file: File) => void;
}

export function FileField({ onFile, ...field }: FileFieldProps): ReactNode {
  return (
    <TextField
      {...field}
      type="file"
      // Choosing the same file again, once it has been put right, must count as a change.
      onClick={({ currentTarget }) => (currentTarget.value = '')}
      onChange={({ target }) => target.files?.[0] && onFile(target.files[0])}
    />
  );
}
