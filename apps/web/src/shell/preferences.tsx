import { LogOut, Settings2 } from 'lucide-react';
import { type ReactNode, useLayoutEffect, useState } from 'react';
import type { Language, Me } from '#api';
import { token } from '../api/token.js';
import { language, useLanguage, useWords } from '../i18n/index.js';
import { stored, useStored } from '../stored.js';
import { Button, Dialog, SelectField } from '../ui/index.js';
import { words } from './words.js';

const THEMES = ['system', 'light', 'dark'] as const;
type Theme = (typeof THEMES)[number];
const theme = stored<Theme>('theme', 'system');

export function Preferences({ me }: { me?: Me }): ReactNode {
  const t = useWords(words);
  const [isOpen, setOpen] = useState(false);
  const [lang, look] = [useLanguage(), useStored(theme)];
  useLayoutEffect(() => {
    document.documentElement.lang = lang;
    document.documentElement.dataset.theme = look;
  }, [lang, look]);
  return (
    <>
      <Button variant="quiet" icon={Settings2} label={t.preferences} onClick={() => setOpen(true)} />
      {isOpen && (
        <Dialog title={t.preferences} onClose={() => setOpen(false)}>
          <SelectField
            label={t.language}
            value={lang}
            onChange={({ target }) => language.set(target.value as Language)}
          >
            <option value="en">English</option>
            <option value="it">Italiano</option>
          </SelectField>
          <SelectField label={t.theme} value={look} onChange={({ target }) => theme.set(target.value as Theme)}>
            {THEMES.map((each) => (
              <option key={each} value={each}>
                {t[each]}
              </option>
            ))}
          </SelectField>
          {me && (
            <div className="row spread">
              <p className="soft small">
                {t.signedInAs(me.name)} {t.signOutHelp}
              </p>
              <Button icon={LogOut} onClick={() => token.set('')}>
                {t.signOut}
              </Button>
            </div>
          )}
        </Dialog>
      )}
    </>
  );
}
