import type { ReactNode } from 'react';
import { useCampaign } from '../api/index.js';
import { useFormats, useLanguage, useMessages } from '../i18n/index.js';
import { Notice } from '../ui/index.js';
import { labelsOf } from './labels.js';
import { msg } from './locales/index.js';

/** Names the fields that someone else changed too while a form was open, if there are any. */
export function Conflicts({ paths, scope }: { paths: string[]; scope: string }): ReactNode {
  const [t, { list }, { game }] = [useMessages(msg), useFormats(), useCampaign()];
  const fields = list([...new Set(paths.map(labelsOf(game, scope, useLanguage()).field))]);
  return (
    paths.length > 0 && (
      <Notice tone="accent" role="alert">
        {t(
          'Someone else changed this too while the form was open: {fields}. It now shows what stands, so make your change again.',
          { fields },
        )}
      </Notice>
    )
  );
}
