import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { refresh, request } from '../api/index.js';
import { useFormats, useWords } from '../i18n/index.js';
import { Checkbox, Dialog, Form, Notice, SelectField, toast } from '../ui/index.js';
import { bestOf, type Copy } from './copies.js';
import { words } from './words.js';

interface BringBackProps {
  name: string;
  copies: Copy[];
  /** Whether a campaign has this id today. */
  isHere: boolean;
  onClose: () => void;
}

export function BringBack({ name, copies, isHere, onClose }: BringBackProps): ReactNode {
  const [t, { dateTime }] = [useWords(words), useFormats()];
  // The choice is held whole, so that a backup made meanwhile cannot change it.
  const [copy, setCopy] = useState(() => bestOf(copies));
  const [replace, setReplace] = useState(false);
  const restore = useMutation({
    mutationFn: () => request('POST /v1/backups/restore', { body: { file: copy.file, campaign: copy.id, replace } }),
    onSuccess() {
      toast(t.isBack(name));
      onClose();
    },
    onSettled: () => Promise.all([refresh('GET /v1/campaigns'), refresh('GET /v1/backups')]),
  });
  const choices = copies.some(({ file }) => file === copy.file) ? copies : [...copies, copy];
  return (
    <Dialog title={name} onClose={onClose}>
      <Form
        submit={t.bringBack}
        onSubmit={restore.mutate}
        onCancel={onClose}
        status={restore}
        disabled={isHere && !replace}
      >
        <SelectField
          label={t.copy}
          help={`${copy.reason === 'deleted' ? t.linksLost : t.linksKept} ${t.othersStay}`}
          value={copy.file}
          onChange={({ target }) => setCopy(choices[target.selectedIndex]!)}
        >
          {choices.map(({ file, madeAt, head, reason }) => (
            <option key={file} value={file}>
              {[dateTime(madeAt), t.entries(head.seq), t[reason]].join(' · ')}
            </option>
          ))}
        </SelectField>
        {isHere && (
          <Notice tone="gold">
            <p>{t.replaces(name)}</p>
            <Checkbox label={t.agree} checked={replace} onChange={({ target }) => setReplace(target.checked)} />
          </Notice>
        )}
      </Form>
    </Dialog>
  );
}
