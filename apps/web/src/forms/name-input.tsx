import { type ReactNode, useId, useMemo, useState } from 'react';
import { type KnownName, KnownNames } from '#i18n';
import { useLanguage, useMessages } from '../i18n/index.js';
import type { FieldState } from './context.js';
import { Labelled } from './frames.js';
import { msg } from './locales/index.js';

/** Free text that offers the game's known names, and says when the rules act on the one that it holds. */
export function NameInput({ slot, names }: { slot: FieldState; names: readonly KnownName[] }): ReactNode {
  const [t, language, listId] = [useMessages(msg), useLanguage(), useId()];
  const index = useMemo(() => new KnownNames(names), [names]);
  // What is being typed is never translated: "Arco" may be on its way to "Arco lungo".
  const [typed, setTyped] = useState<string>();
  const value = typeof slot.value === 'string' ? slot.value : '';
  const known = index.get(value);
  const usual = ({ spellings }: KnownName): string => (spellings[language] ?? spellings.en)[0]!;
  const shown = value === typed ? value : value === known?.key ? usual(known) : index.nameIn(value, language);
  const mark = t('The rules act on this name.');
  return (
    <Labelled slot={slot} className="worded">
      {(attributes) => (
        <>
          <input
            {...attributes}
            list={listId}
            autoComplete="off"
            maxLength={slot.schema.maxLength}
            value={shown}
            onChange={({ target }) => {
              setTyped(target.value);
              slot.set(target.value || undefined);
            }}
          />
          <datalist id={listId}>
            {names.map((each) => (
              <option key={each.key} value={usual(each)} label={each.ruled ? `${usual(each)} · ${mark}` : undefined} />
            ))}
          </datalist>
          {known?.ruled && <p className="soft small ruled-name">{mark}</p>}
        </>
      )}
    </Labelled>
  );
}
