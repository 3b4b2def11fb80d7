import './search.css';
import { Search } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { useMessages } from '../i18n/index.js';
import { Dialog } from '../ui/index.js';
import { msg } from './locales/index.js';
import { Results } from './results.js';

function asksForSearch({ key, ctrlKey, metaKey, altKey, target }: KeyboardEvent): boolean {
  // A dialog that is open may hold a form, which following a result would lose.
  if (altKey || document.querySelector('.dialog')) return false;
  if (ctrlKey || metaKey) return key.toLowerCase() === 'k';
  return key === '/' && !(target instanceof Element && target.closest('input, textarea, select'));
}

/** The search over the whole campaign, in the bar of every page. */
export function SearchBox(): ReactNode {
  const t = useMessages(msg);
  const [isOpen, setOpen] = useState(false);
  useEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      if (!asksForSearch(event)) return;
      event.preventDefault();
      setOpen(true);
    };
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, []);
  return (
    <>
      <button
        type="button"
        className="search-box"
        aria-label={t('Find anything')}
        aria-keyshortcuts="/ Control+K Meta+K"
        onClick={() => setOpen(true)}
      >
        <Search aria-hidden />
        <span>{t('Find anything')}</span>
        <kbd>/</kbd>
      </button>
      {isOpen && (
        <Dialog title={t('Find anything')} onClose={() => setOpen(false)}>
          <Results onLeave={() => setOpen(false)} />
        </Dialog>
      )}
    </>
  );
}
