import { useMutation } from '@tanstack/react-query';
import { Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useNavigate } from 'react-router';
import { forgetCampaigns, request, useCampaign } from '../api/index.js';
import { useWords } from '../i18n/index.js';
import { Button, Dialog, Form, Panel, TextField, toast } from '../ui/index.js';
import { ExportButton } from './export-button.js';
import { PlayFile } from './play-file.js';
import { playWords, words } from './words.js';

function ConfirmDeletion({ onClose }: { onClose: () => void }): ReactNode {
  const [t, navigate, { params, campaign }] = [useWords(words), useNavigate(), useCampaign()];
  const [typed, setTyped] = useState('');
  const deletion = useMutation({
    async mutationFn() {
      await request('DELETE /v1/campaigns/{campaign}', { params, query: { confirm: campaign.id } });
      await navigate('/');
      void forgetCampaigns();
      toast(t.deleted(campaign.name));
    },
  });
  return (
    <Dialog title={t.deleting} onClose={onClose}>
      <Form
        submit={t.delete}
        status={deletion}
        disabled={typed.trim() !== campaign.name.trim()}
        onSubmit={deletion.mutate}
        onCancel={onClose}
      >
        <p>{t.deletingLead}</p>
        <TextField
          label={t.typeName(campaign.name)}
          autoComplete="off"
          onChange={({ target }) => setTyped(target.value)}
        />
      </Form>
    </Dialog>
  );
}

export function Files(): ReactNode {
  const [t, play, { campaign, me }] = [useWords(words), useWords(playWords), useCampaign()];
  const [isDeleting, setDeleting] = useState(false);
  const remove = (
    <Button variant="danger" icon={Trash2} onClick={() => setDeleting(true)}>
      {t.delete}…
    </Button>
  );
  return (
    <>
      <Panel title={play.title} lead={play.lead}>
        <PlayFile campaign={campaign.id} />
      </Panel>
      <Panel title={t.archive} lead={t.archiveLead} actions={<ExportButton />} />
      {me.owner && <Panel title={t.deleting} lead={t.deletingLead} actions={remove} />}
      {isDeleting && <ConfirmDeletion onClose={() => setDeleting(false)} />}
    </>
  );
}
