import { LogOut, Settings2 } from 'lucide-react';
import { type ReactNode, useLayoutEffect, useState } from 'react';
import type { Locale, Me } from '#api';
import { language, LOCALE_DETAILS, LOCALES, useLanguage, useMessages } from '../i18n/index.js';
import { stored, useStored } from '../stored.js';
import { Button, SelectField } from '../ui/index.js';
import { DialogOnDemand } from './dialog-on-demand.js';
import { msg } from './locales/index.js';
import { signOut } from './sign-in.js';

const THEME_NAMES = {
  system: msg('As this device'),
  light: msg('Light'),
  dark: msg('Dark'),
};

const THEMES = ['system', 'light', 'dark'] as const;
type Theme = (typeof THEMES)[number];
const theme = stored<Theme>('theme', 'system');

export function Preferences({ me }: { me?: Me }): ReactNode {
  const t = useMessages(msg);
  const [isOpen, setOpen] = useState(false);
  const [lang, look] = [useLanguage(), useStored(theme)];
  useLayoutEffect(() => {
    document.documentElement.lang = lang;
    document.documentElement.dataset.theme = look;
  }, [lang, look]);
  return (
    <>
      <Button variant="quiet" icon={Settings2} label={t('Preferences')} onClick={() => setOpen(true)} />
      {isOpen && (
        <DialogOnDemand title={t('Preferences')} onClose={() => setOpen(false)}>
          <SelectField
            label={t('Language')}
            value={lang}
            onChange={({ target }) => language.set(target.value as Locale)}
          >
            {LOCALES.map((each) => (
              <option key={each} value={each}>
                {LOCALE_DETAILS[each].name}
              </option>
            ))}
          </SelectField>
          <SelectField label={t('Appearance')} value={look} onChange={({ target }) => theme.set(target.value as Theme)}>
            {THEMES.map((each) => (
              <option key={each} value={each}>
                {t(THEME_NAMES[each])}
              </option>
            ))}
          </SelectField>
          {me && (
            <div className="row spread">
              <p className="soft small">
                {t('Signed in as {name}.', { name: me.name })} {t('You will need your link to sign in again.')}
              </p>
              <Button icon={LogOut} onClick={signOut}>
                {t('Sign out')}
              </Button>
            </div>
          )}
        </DialogOnDemand>
      )}
    </>
  );
}
