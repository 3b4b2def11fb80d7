import type { ReactNode } from 'react';
import { useWords } from '../i18n/index.js';
import { Button, ButtonLink, Page } from '../ui/index.js';
import { words } from './words.js';

export function NotFound(): ReactNode {
  const t = useWords(words);
  return (
    <Page title={t.notFound} lead={t.notFoundHint} width="narrow">
      <div className="row">
        <ButtonLink to="/">{t.start}</ButtonLink>
      </div>
    </Page>
  );
}

export function Crashed(): ReactNode {
  const t = useWords(words);
  return (
    <Page title={t.crashed} lead={t.crashedHint} width="narrow">
      <div className="row">
        <Button onClick={() => location.reload()}>{t.reload}</Button>
      </div>
    </Page>
  );
}
