import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import type { Head } from '#api';
import { refresh, request } from '../api/index.js';
import { useFormats, useMessages } from '../i18n/index.js';
import { Checkbox, Dialog, Form, Notice, SelectField, toast } from '../ui/index.js';
import { bestOf, type Copy } from './copies.js';
import { msg } from './locales/index.js';

const REASONS = {
  session: msg('after a session'),
  daily: msg('daily backup'),
  upgrade: msg('before an upgrade'),
  manual: msg('made on request'),
  deleted: msg('when it was deleted or replaced'),
};

interface BringBackProps {
  name: string;
  copies: Copy[];
  /** Whether a campaign has this id today. */
  isHere: boolean;
  /** Where the campaign had come before it lost entries. */
  lostHead?: Head;
  onClose: () => void;
}

export function BringBack({ name, copies, isHere, lostHead, onClose }: BringBackProps): ReactNode {
  const [t, { dateTime }] = [useMessages(msg), useFormats()];
  // The choice is held whole, so that a backup made meanwhile cannot change it.
  const [copy, setCopy] = useState(() => bestOf(copies, lostHead));
  const [replace, setReplace] = useState(false);
  const restore = useMutation({
    mutationFn: () => request('POST /v1/backups/restore', { body: { file: copy.file, campaign: copy.id, replace } }),
    onSuccess() {
      toast(t('{name} is back.', { name }));
      onClose();
    },
    onSettled: () => Promise.all([refresh('GET /v1/campaigns'), refresh('GET /v1/backups'), refresh('GET /v1/losses')]),
  });
  const choices = copies.some(({ file }) => file === copy.file) ? copies : [...copies, copy];
  return (
    <Dialog title={name} onClose={onClose}>
      <Form
        submit={t('Bring back')}
        onSubmit={restore.mutate}
        onCancel={onClose}
        status={restore}
        disabled={isHere && !replace}
      >
        <SelectField
          label={t('Copy')}
          help={`${copy.reason === 'deleted' ? t('Its members will need new links.') : t('Its members come back as they were then, with the links that they had.')} ${t('No other campaign is touched.')}`}
          value={copy.file}
          onChange={({ target }) => setCopy(choices[target.selectedIndex]!)}
        >
          {choices.map(({ file, madeAt, head, reason }) => (
            <option key={file} value={file}>
              {[
                dateTime(madeAt),
                t('{count, plural, one {# entry} other {# entries}}', { count: head.seq }),
                t(REASONS[reason]),
              ].join(' · ')}
            </option>
          ))}
        </SelectField>
        {isHere && (
          <Notice tone="gold">
            <p>
              {t(
                'This copy takes the place of {name} as it stands, with whatever was played since. That is saved first, and listed here as one more copy.',
                { name },
              )}
            </p>
            <Checkbox
              label={t('Replace the campaign that is here')}
              checked={replace}
              onChange={({ target }) => setReplace(target.checked)}
            />
          </Notice>
        )}
      </Form>
    </Dialog>
  );
}
