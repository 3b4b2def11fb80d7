import type { ReactNode } from 'react';
import type { LogImport, SpeakerMatch } from '#api';
import { useMessages } from '../i18n/index.js';
import { Checkbox, Panel, SelectField, TextField } from '../ui/index.js';
import { Counts, Sessions } from './found.js';
import { msg } from './locales/index.js';
import { type Candidate, WhoIsWho } from './who-is-who.js';

export interface Choices {
  name?: string;
  gap: number;
  secret: boolean;
  matches: SpeakerMatch[];
}

interface ReviewProps {
  found: LogImport;
  isNewCampaign: boolean;
  characters: readonly Candidate[];
  choices: Choices;
  onChange: (changed: Partial<Choices>) => void;
}

/** What a trial found, and all that the GM can say about it. */
export function Review({ found, isNewCampaign, characters, choices, onChange }: ReviewProps): ReactNode {
  const t = useMessages(msg);
  return (
    <>
      <Panel title={t('What was found')}>
        <Counts found={found} isSecret={choices.secret} />
        <Checkbox
          label={t('Bring every message in as a secret')}
          checked={choices.secret}
          onChange={({ target }) => onChange({ secret: target.checked })}
        />
        {isNewCampaign && (
          <TextField
            label={t('Name of the new campaign')}
            required
            maxLength={200}
            value={choices.name ?? found.name}
            onChange={({ target }) => onChange({ name: target.value })}
          />
        )}
      </Panel>
      <Panel title={t('Sessions')}>
        <SelectField
          label={t('A session ends after a silence of')}
          value={choices.gap}
          onChange={({ target }) => onChange({ gap: Number(target.value) })}
        >
          {found.gaps.map(({ hours, sessions }) => (
            <option key={hours} value={hours}>
              {t(
                '{hours, plural, one {# hour} other {# hours}}: {sessions, plural, one {# session} other {# sessions}}',
                { hours, sessions },
              )}
            </option>
          ))}
        </SelectField>
        <Sessions sessions={found.sessions} />
      </Panel>
      {found.speakers.length > 0 && (
        <Panel
          title={t('Who is who')}
          lead={t(
            'A speaker can stay just a name. Give one a character to find their messages under it. The table will see that character’s name.',
          )}
        >
          <WhoIsWho
            speakers={found.speakers}
            characters={characters}
            matches={choices.matches}
            onChange={(matches) => onChange({ matches })}
          />
        </Panel>
      )}
    </>
  );
}
