import '../create/create.css';
import './game-editor.css';
import { type ReactNode, useDeferredValue, useMemo, useState } from 'react';
import { Navigate } from 'react-router';
import type { Json } from '#api';
import type { OwnGame } from '#rules-custom';
import { isSame } from '#ruleset';
import { refreshCampaign, useCampaign, useSend } from '../api/index.js';
import { withValue } from '../forms/index.js';
import { useLanguage, useMessages } from '../i18n/index.js';
import { stored, useStored } from '../stored.js';
import { Button, ButtonLink, ErrorNotice, Notice, Page, Tabs, toast } from '../ui/index.js';
import { asJson, type Draft, DraftContext, faultsOf, faultsUnder } from './draft.js';
import { FormulaHelp } from './formula-help.js';
import { Text } from './inputs.js';
import { msg } from './locales/index.js';
import { OWN_GAME } from './presets.js';
import { Rolls } from './rolls.js';
import { Sample } from './sample.js';
import { DerivedFigures, Stats, Tracks } from './sheet-parts.js';
import { StartingPoints } from './starting-points.js';

const SECTIONS = {
  stats: [msg('Stats'), Stats],
  derived: [msg('Derived'), DerivedFigures],
  tracks: [msg('Tracks'), Tracks],
  rolls: [msg('Rolls'), Rolls],
} as const;

type Section = keyof typeof SECTIONS;

/** Changes that are not saved yet, with the game that they were made to. */
interface Unsaved {
  base: OwnGame;
  game: OwnGame;
}

/** The browser keeps them, so that a reload or a visit to the table loses nothing. */
function useUnsaved(campaign: string): [Unsaved | undefined, (unsaved?: Unsaved) => void] {
  const store = useMemo(() => stored<string>(`game.${campaign}`, ''), [campaign]);
  const text = useStored(store);
  const unsaved = useMemo(() => (text ? (JSON.parse(text) as Unsaved) : undefined), [text]);
  return [unsaved, (next) => store.set(next ? JSON.stringify(next) : '')];
}

function Editor(): ReactNode {
  const [t, language, { campaign, home }, send] = [useMessages(msg), useLanguage(), useCampaign(), useSend()];
  const [unsaved, keep] = useUnsaved(campaign.id);
  const [section, setSection] = useState<Section>('stats');
  const saved = campaign.settings.game as unknown as OwnGame;
  const isChanged = unsaved !== undefined && !isSame(unsaved.game, saved);
  const { game, base } = isChanged ? unsaved : { game: saved, base: saved };
  const faults = faultsOf(game, language, t('This is needed.'));
  const sampled = useDeferredValue(game);

  const replace = (next: OwnGame): void => keep({ base, game: next });
  const set: Draft['set'] = (changes) => {
    const next = Object.entries(changes).reduce(
      (all, [path, value]) => withValue(all, path, value as Json),
      asJson(game),
    );
    replace(next as unknown as OwnGame);
  };
  function onSaved(): void {
    toast(t('The game is saved.'));
    void refreshCampaign(campaign.id).then(() => keep());
  }
  const save = (): void =>
    send.mutate({ type: 'ChangeSettings', data: { settings: { game: asJson(game) } } }, { onSuccess: onSaved });

  const tabs = (Object.keys(SECTIONS) as Section[]).map((id) => {
    const count = faultsUnder(faults, id) + (id === 'rolls' ? faultsUnder(faults, 'initiative') : 0);
    return { id, label: `${t(SECTIONS[id][0])}${count > 0 ? ` (${count} ⚠)` : ''}` };
  });
  const Shown = SECTIONS[section][1];
  return (
    <Page
      title={t('The game')}
      lead={t('A change holds from now on. What was played stays as it was, and the whole table can read the game.')}
      actions={<ButtonLink to={`${home}/table`}>{t('To the table')}</ButtonLink>}
    >
      <DraftContext value={{ game, saved, faults, set }}>
        <div className="game-editor">
          <div className="card stack">
            <div className="stack" inert={send.isPending}>
              <Text path="name" label={t('Name of the game')} />
              <StartingPoints onGame={replace} />
              <Tabs label={t('Parts of the game')} tabs={tabs} value={section} onChange={setSection}>
                <Shown />
              </Tabs>
              <FormulaHelp />
            </div>
            <div className="form-foot stack tight">
              {!isSame(base, saved) && (
                <Notice tone="gold">
                  {t('The game has changed since you began. Saving replaces it with what is here.')}
                </Notice>
              )}
              <ErrorNotice error={send.error} />
              <div className="row end">
                <span className="soft small" role="status">
                  {faults.size > 0
                    ? t('{count, plural, one {# field} other {# fields}} to put right', { count: faults.size })
                    : isChanged && t('Not saved yet')}
                </span>
                <Button disabled={!isChanged} onClick={() => keep()}>
                  {t('Discard the changes')}
                </Button>
                <Button
                  variant="primary"
                  disabled={!isChanged || faults.size > 0}
                  aria-busy={send.isPending}
                  onClick={() => send.isPending || save()}
                >
                  {t('Save the game')}
                </Button>
              </div>
            </div>
          </div>
          <div className="game-sample stack">
            <Sample game={sampled} />
          </div>
        </div>
      </DraftContext>
    </Page>
  );
}

/** Where a GM describes a game of their own. */
export function GamePage(): ReactNode {
  const { campaign, isGm, home } = useCampaign();
  return isGm && campaign.ruleset === OWN_GAME ? <Editor /> : <Navigate to={`${home}/manage/settings`} replace />;
}
