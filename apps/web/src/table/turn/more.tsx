import { Ellipsis } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { CatalogueCommand } from '#api';
import { useCampaign } from '../../api/index.js';
import { withValue } from '../../forms/index.js';
import { useLanguage, useWords } from '../../i18n/index.js';
import { Button, ButtonLink, Dialog, TextField } from '../../ui/index.js';
import { firstCharacterPath } from './draft.js';
import type { Turn } from './use-turn.js';
import { words } from './words.js';

const GROUPS = ['game', 'common', 'record'] as const;

/** Commands that have a page of their own in place of the generic form. */
const PAGES = new Map([
  ['CreateCharacter', 'characters/new'],
  ['AmendEntry', 'timeline'],
  ['CommentOnDispute', 'disputes'],
  ['RuleOnDispute', 'disputes'],
]);

const folded = (text: string): string => text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();

function Commands({ onChoose }: { onChoose: (command: CatalogueCommand) => void }): ReactNode {
  const [t, language, { game, isGm, home }] = [useWords(words), useLanguage(), useCampaign()];
  const [sought, setSought] = useState('');
  const found = game.commands
    .filter(({ forPlayers, label }) => (isGm || forPlayers) && folded(label[language]).includes(folded(sought.trim())))
    .toSorted((a, b) => a.label[language].localeCompare(b.label[language], language));
  return (
    <>
      <TextField
        type="search"
        label={t.find}
        autoFocus={matchMedia('(pointer: fine)').matches}
        value={sought}
        onChange={({ target }) => setSought(target.value)}
      />
      {found.length === 0 && <p className="soft">{t.noSuchCommand}</p>}
      {GROUPS.filter((group) => found.some((command) => command.group === group)).map((group) => (
        <section key={group} className="stack tight">
          <h3 className="eyebrow">{t[group]}</h3>
          <div className="commands">
            {found
              .filter((command) => command.group === group)
              .map((command) => {
                const [page, text] = [PAGES.get(command.type), command.label[language]];
                return page ? (
                  <ButtonLink key={command.type} variant="quiet" small to={`${home}/${page}`}>
                    {text}
                  </ButtonLink>
                ) : (
                  <Button key={command.type} variant="quiet" small onClick={() => onChoose(command)}>
                    {text}
                  </Button>
                );
              })}
          </div>
        </section>
      ))}
    </>
  );
}

/** Every command of the game. Its form starts with the selected character in it. */
export function More({ turn }: { turn: Turn }): ReactNode {
  const [t, language] = [useWords(words), useLanguage()];
  const [isOpen, setOpen] = useState(false);
  function choose(command: CatalogueCommand): void {
    const path = firstCharacterPath(command.schema);
    const data = path && turn.actor ? withValue({}, path, turn.actor.id) : {};
    setOpen(false);
    turn.begin({
      title: command.label[language],
      command,
      data,
      fixed: [],
      isPublic: command.type.endsWith('Session'),
    });
  }
  return (
    <>
      <Button icon={Ellipsis} onClick={() => setOpen(true)}>
        {t.more}
      </Button>
      {isOpen && (
        <Dialog wide title={t.more} onClose={() => setOpen(false)}>
          <Commands onChoose={choose} />
        </Dialog>
      )}
    </>
  );
}
