import { type ReactNode, useState } from 'react';
import { Navigate, useNavigate, useSearchParams } from 'react-router';
import type { Sheet } from '#api';
import { useCampaign } from '../api/index.js';
import { useMessages } from '../i18n/index.js';
import { useWording } from '../sheets/wording.js';
import { Button, Checkbox, Page } from '../ui/index.js';
import { CharacterForm } from './character-form.js';
import { msg } from './locales/index.js';

export function NewCharacter(): ReactNode {
  const [t, { label }, { me, isGm, home }, navigate] = [useMessages(msg), useWording(), useCampaign(), useNavigate()];
  const [kind, setKind] = useState<Sheet['kind']>('pc');
  const [query] = useSearchParams();
  const [isExisting, setExisting] = useState(isGm && query.has('existing'));
  if (me.role === 'viewer') return <Navigate to={home} replace />;
  const kinds = (['pc', 'npc'] as const).map((each) => (
    <Button key={each} aria-pressed={kind === each} onClick={() => setKind(each)}>
      {label(each)}
    </Button>
  ));
  return (
    <Page
      title={isExisting ? t('An existing character') : t('A new character')}
      lead={
        kind === 'pc'
          ? isExisting
            ? t('Copy the sheet as it stands, with its money and wounds. No budget applies.')
            : t('It starts as a character that the rules allow. Give it a name, and move the rest to taste.')
          : t('The players never see an NPC’s sheet.')
      }
      actions={isGm && kinds}
      width="narrow"
    >
      {isGm && (
        <Checkbox
          label={t('An existing character, who has been played before')}
          checked={isExisting}
          onChange={() => setExisting(!isExisting)}
        />
      )}
      <div className="card">
        <CharacterForm
          kind={kind}
          isExisting={isExisting}
          onDone={() => void navigate(`${home}/${isGm ? 'table' : 'me'}`)}
        />
      </div>
    </Page>
  );
}
