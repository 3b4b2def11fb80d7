import type { ReactNode } from 'react';
import type { LogImport, SpeakerMatch } from '#api';
import { useMessages } from '../i18n/index.js';
import { SelectField } from '../ui/index.js';
import { useFirst } from './found.js';
import { msg } from './locales/index.js';

export interface Candidate {
  id: string;
  name: string;
  kind: string;
}

interface WhoIsWhoProps extends Pick<LogImport, 'speakers'> {
  characters: readonly Candidate[];
  matches: readonly SpeakerMatch[];
  onChange: (matches: SpeakerMatch[]) => void;
}

/** In a larger cast, an NPC is offered only to a speaker with a like name. */
const WHOLE_CAST = 200;

/** No id has a plus sign, so these cannot be taken for one. */
const NEW = { pc: '+pc', npc: '+npc' };

function matchOf(speaker: string, value: string): SpeakerMatch {
  if (value === NEW.pc || value === NEW.npc) return { speaker, create: value === NEW.pc ? 'pc' : 'npc' };
  return { speaker, character: value || undefined };
}

export function WhoIsWho({ speakers, characters, matches, onChange }: WhoIsWhoProps): ReactNode {
  const t = useMessages(msg);
  const [shown, more] = useFirst(speakers, 12);
  return (
    <>
      <div className="speakers">
        {shown.map(({ name, messages, rolls, character }) => {
          const match = matches.find(({ speaker }) => speaker === name) ?? { character, create: undefined };
          const value = match.create ? NEW[match.create] : (match.character ?? '');
          const offered = characters.filter(
            (each) =>
              characters.length <= WHOLE_CAST ||
              each.kind === 'pc' ||
              each.id === value ||
              name.toLowerCase().includes(each.name.toLowerCase()),
          );
          return (
            <SelectField
              key={name}
              label={name}
              help={t(
                '{messages, plural, one {# message} other {# messages}}, {rolls, plural, one {# roll} other {# rolls}}',
                { messages, rolls },
              )}
              value={value}
              onChange={({ target }) =>
                onChange([...matches.filter(({ speaker }) => speaker !== name), matchOf(name, target.value)])
              }
            >
              <option value="">{t('Only a name')}</option>
              <option value={NEW.pc}>{t('A new player character')}</option>
              <option value={NEW.npc}>{t('A new NPC')}</option>
              {offered.map((each) => (
                <option key={each.id} value={each.id}>
                  {each.name}
                </option>
              ))}
            </SelectField>
          );
        })}
      </div>
      {more}
    </>
  );
}
