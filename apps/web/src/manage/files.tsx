import { useMutation } from '@tanstack/react-query';
import { Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useNavigate } from 'react-router';
import { forgetCampaigns, request, useCampaign } from '../api/index.js';
import { useMessages } from '../i18n/index.js';
import { Button, Dialog, Form, Notice, Panel, TextField, toast } from '../ui/index.js';
import { ExportButton } from './export-button.js';
import { msg } from './locales/index.js';
import { PlayFile } from './play-file.js';

function ConfirmDeletion({ onClose }: { onClose: () => void }): ReactNode {
  const [t, navigate, { params, campaign, me }] = [useMessages(msg), useNavigate(), useCampaign()];
  const [typed, setTyped] = useState('');
  const deletion = useMutation({
    async mutationFn() {
      await request('DELETE /v1/campaigns/{campaign}', { params, query: { confirm: campaign.id } });
      await navigate('/');
      void forgetCampaigns();
      toast(t('{name} was deleted.', { name: campaign.name }));
    },
  });
  return (
    <Dialog title={t('Delete the campaign')} onClose={onClose}>
      <Form
        submit={t('Delete')}
        status={deletion}
        disabled={typed.trim() !== campaign.name.trim()}
        onSubmit={deletion.mutate}
        onCancel={onClose}
      >
        <p>{t('Its archive is first saved in the data folder. The members’ links stop working.')}</p>
        {me.purgeCommands && (
          <Notice tone="gold">
            <p>
              {t(
                'Its entries, secrets included, can still be read in KurrentDB until a scavenge. To erase them, run this after deleting:',
              )}
            </p>
            {me.purgeCommands.map((line) => (
              <code key={line} style={{ overflowWrap: 'anywhere' }}>
                {line}
              </code>
            ))}
          </Notice>
        )}
        <TextField
          label={t('Type “{name}” to confirm', { name: campaign.name })}
          autoComplete="off"
          onChange={({ target }) => setTyped(target.value)}
        />
      </Form>
    </Dialog>
  );
}

export function Files(): ReactNode {
  const [t, { campaign, me }] = [useMessages(msg), useCampaign()];
  const [isDeleting, setDeleting] = useState(false);
  const remove = (
    <Button variant="danger" icon={Trash2} onClick={() => setDeleting(true)}>
      {t('Delete')}…
    </Button>
  );
  return (
    <>
      <Panel
        title={t('Enter a play file')}
        lead={t(
          'A session played on paper, typed up as YAML. It is tried first, and nothing is written until you say so.',
        )}
      >
        <PlayFile campaign={campaign.id} />
      </Panel>
      <Panel
        title={t('Archive')}
        lead={t(
          'The whole campaign in one file, secrets included, to keep or to import elsewhere. Importing and backups are on the list of campaigns.',
        )}
        actions={<ExportButton />}
      />
      {me.owner && (
        <Panel
          title={t('Delete the campaign')}
          lead={t('Its archive is first saved in the data folder. The members’ links stop working.')}
          actions={remove}
        />
      )}
      {isDeleting && <ConfirmDeletion onClose={() => setDeleting(false)} />}
    </>
  );
}
