import './backups.css';
import { useMutation } from '@tanstack/react-query';
import { History } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { LossView } from '#api';
import { refresh, request, useGet } from '../api/index.js';
import { useFormats, useMessages } from '../i18n/index.js';
import { DialogOnDemand } from '../shell/dialog-on-demand.js';
import { Button, ButtonLink, Form, Notice } from '../ui/index.js';
import { msg } from './locales/index.js';

export function useLosses(): LossView[] {
  return useGet('GET /v1/losses', { poll: true }).data?.items ?? [];
}

function Accept({ losses, onClose }: { losses: LossView[]; onClose: () => void }): ReactNode {
  const [t, { list }] = [useMessages(msg), useFormats()];
  const accepting = useMutation({
    mutationFn: () => request('POST /v1/losses/accept', { body: { campaigns: losses.map(({ id }) => id) } }),
    onSuccess: onClose,
    onSettled: () => refresh('GET /v1/losses'),
  });
  return (
    <DialogOnDemand title={t('Accept the loss')} onClose={onClose}>
      <Form submit={t('Accept the loss')} onSubmit={accepting.mutate} onCancel={onClose} status={accepting}>
        <p>{t('This ends the warning about {names}.', { names: list(losses.map(({ name }) => name)) })}</p>
        {losses[0]!.kind === 'missing' && (
          <p>{t('Its members and their links are forgotten. A backup can still bring them back with the campaign.')}</p>
        )}
      </Form>
    </DialogOnDemand>
  );
}

function Told({ losses }: { losses: LossView[] }): ReactNode {
  const [t, { list }] = [useMessages(msg), useFormats()];
  const { kind, name, had, keptUpTo } = losses[0]!;
  const [what, how] = {
    missing: [
      t('{name} is missing. It had {count, plural, one {# entry} other {# entries}}.', { name, count: had.seq }),
      t('KurrentDB no longer has it. Check that the server uses the right KurrentDB, or bring it back from a backup.'),
    ],
    'set-back': [
      t('{name} went back from entry {from} to entry {to}.', { name, from: had.seq, to: keptUpTo }),
      t('KurrentDB has lost the entries between. Play can go on, but a backup may still have them.'),
    ],
    foreign: [
      t('This database lacks the members and the dice key of {names}.', {
        names: list(losses.map((loss) => loss.name)),
      }),
      t('Check that the server uses the right database. If that one is lost, give the members new links.'),
    ],
  }[kind];
  return (
    <p className="backup-folder">
      <strong>{what}</strong> {how}
    </p>
  );
}

/** The owner's warnings that KurrentDB and the database disagree. */
export function LossNotices({ losses, linked }: { losses: LossView[]; linked?: boolean }): ReactNode {
  const t = useMessages(msg);
  const [accepted, accept] = useState<LossView[]>();
  const foreign = losses.filter(({ kind }) => kind === 'foreign');
  const groups = losses.filter(({ kind }) => kind !== 'foreign').map((loss) => [loss]);
  if (foreign.length > 0) groups.push(foreign);
  return (
    <>
      {groups.map((group) => {
        const { kind, id, had } = group[0]!;
        return (
          <Notice key={`${kind} ${id} ${had.hash}`} tone={kind === 'foreign' ? 'gold' : 'accent'} role="alert">
            <Told losses={group} />
            <div className="row">
              {linked && kind !== 'foreign' && (
                <ButtonLink small icon={History} to="/backups">
                  {t('See the backups')}
                </ButtonLink>
              )}
              <Button small onClick={() => accept(group)}>
                {t('Accept the loss')}…
              </Button>
            </div>
          </Notice>
        );
      })}
      {accepted && <Accept losses={accepted} onClose={() => accept(undefined)} />}
    </>
  );
}
