import { X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { searchable } from '#i18n';
import { useMessages } from '../i18n/index.js';
import { Button, TextField } from '../ui/index.js';
import { msg } from './locales/index.js';
import { useNames } from './names.js';

const MOST_OFFERED = 8;

interface PagePickerProps {
  label: string;
  help?: string;
  value: string[];
  onChange: (ids: string[]) => void;
  several?: boolean;
  except?: string;
}

/** Finds pages by name, since a campaign may have thousands. */
export function PagePicker({ label, help, value, onChange, several, except }: PagePickerProps): ReactNode {
  const [t, pages] = [useMessages(msg), useNames()];
  const [typed, setTyped] = useState('');
  const sought = searchable(typed).trim();
  const found = pages
    .filter(
      ({ id, names }) =>
        sought && id !== except && !value.includes(id) && names.some((name) => searchable(name).includes(sought)),
    )
    .slice(0, MOST_OFFERED);
  const pick = (id: string): void => {
    onChange(several ? [...value, id] : [id]);
    setTyped('');
  };
  return (
    <div className="stack tight">
      <TextField
        type="search"
        {...{ label, help }}
        placeholder={t('Type a name')}
        value={typed}
        onChange={({ target }) => setTyped(target.value)}
        onKeyDown={(event) => {
          if (event.key !== 'Enter' || !sought) return;
          event.preventDefault();
          if (found[0]) pick(found[0].id);
        }}
      />
      {(sought || value.length > 0) && (
        <div className="row">
          {value.map((id) => (
            <Button key={id} small icon={X} aria-pressed onClick={() => onChange(value.filter((each) => each !== id))}>
              {pages.find((page) => page.id === id)?.name ?? id}
            </Button>
          ))}
          {found.map(({ id, name }) => (
            <Button key={id} small aria-pressed={false} onClick={() => pick(id)}>
              {name}
            </Button>
          ))}
          {sought && found.length === 0 && <span className="soft small">{t('No page has that name.')}</span>}
        </div>
      )}
    </div>
  );
}
