import { Ellipsis } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { CatalogueCommand } from '#api';
import { useCampaign } from '../../api/index.js';
import { withValue } from '../../forms/index.js';
import { translate, useLanguage, useMessages } from '../../i18n/index.js';
import { Button, ButtonLink, Dialog, TextField } from '../../ui/index.js';
import { msg } from '../locales/index.js';
import { firstCharacterPath } from './draft.js';
import type { Turn } from './use-turn.js';

const GROUP_NAMES = {
  game: msg('This game'),
  common: msg('Any game'),
  record: msg('The record'),
};

const GROUPS = ['game', 'common', 'record'] as const;

/** Commands that have a page of their own in place of the generic form. */
const PAGES = new Map<string, string>([
  ['CreateCharacter', 'characters/new'],
  ['AddExistingCharacter', 'characters/new?existing'],
  ['AmendEntry', 'timeline'],
  ['StarEntry', 'timeline'],
  ['ChangeSession', 'timeline'],
  ['ImportMessage', 'manage/import'],
  ['RenameCampaign', 'manage/settings'],
  ...['AddLore', 'ChangeLore', 'MergeLore', 'DismissMention'].map((type) => [type, 'lore'] as const),
  ...['OpenThread', 'UpdateThread', 'CloseThread'].map((type) => [type, 'threads'] as const),
  ['CommentOnDispute', 'disputes'],
  ['RuleOnDispute', 'disputes'],
]);

/** Only an import has a use for these. */
const OF_AN_IMPORT = ['ImportGmText', 'ImportSessionStart', 'ImportSessionEnd'];

const folded = (text: string): string => text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();

function Commands({ onChoose }: { onChoose: (command: CatalogueCommand) => void }): ReactNode {
  const [t, language, { game, isGm, home }] = [useMessages(msg), useLanguage(), useCampaign()];
  const [sought, setSought] = useState('');
  const found = game.commands
    .filter(
      ({ type, forPlayers, label }) =>
        !OF_AN_IMPORT.includes(type) &&
        (isGm || forPlayers) &&
        folded(translate(label, language)).includes(folded(sought.trim())),
    )
    .toSorted((a, b) => translate(a.label, language).localeCompare(translate(b.label, language), language));
  return (
    <>
      <TextField
        type="search"
        label={t('Find a command')}
        autoFocus={matchMedia('(pointer: fine)').matches}
        value={sought}
        onChange={({ target }) => setSought(target.value)}
      />
      {found.length === 0 && <p className="soft">{t('No command has those words. Try fewer.')}</p>}
      {GROUPS.filter((group) => found.some((command) => command.group === group)).map((group) => (
        <section key={group} className="stack tight">
          <h3 className="eyebrow">{t(GROUP_NAMES[group])}</h3>
          <div className="commands">
            {found
              .filter((command) => command.group === group)
              .map((command) => {
                const [page, text] = [PAGES.get(command.type), translate(command.label, language)];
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
  const [t, language] = [useMessages(msg), useLanguage()];
  const [isOpen, setOpen] = useState(false);
  function choose(command: CatalogueCommand): void {
    const path = firstCharacterPath(command.schema);
    const data = path && turn.actor ? withValue({}, path, turn.actor.id) : {};
    setOpen(false);
    turn.begin({
      title: translate(command.label, language),
      command,
      data,
      fixed: [],
      habit: turn.actions.some((each) => each.kind === 'attack' && each.command === command.type)
        ? command.type
        : undefined,
      isPublic: command.type.endsWith('Session'),
    });
  }
  return (
    <>
      <Button icon={Ellipsis} onClick={() => setOpen(true)}>
        {t('More')}
      </Button>
      {isOpen && (
        <Dialog wide title={t('More')} onClose={() => setOpen(false)}>
          <Commands onChoose={choose} />
        </Dialog>
      )}
    </>
  );
}
