import './create.css';
import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useId, useState } from 'react';
import { useNavigate } from 'react-router';
import type { CatalogueItem, JsonObject, Words } from '#api';
import { type ApiError, refresh, request, useGames, useGet, useMe } from '../api/index.js';
import { Fold, freeId, SchemaForm, tidied } from '../forms/index.js';
import { OWN_GAME, PRESET_ORDER, PRESET_WORDS } from '../game-editor/presets.js';
import { translate, useLanguage, useMessages } from '../i18n/index.js';
import { Empty, Form, Loaded, Page, Notice, SelectField, TextField } from '../ui/index.js';
import { msg } from './locales/index.js';
import { isSameName } from './names.js';

const HERE = new Intl.DateTimeFormat().resolvedOptions().timeZone;

interface CardProps {
  group: 'game' | 'preset';
  name: Words | string;
  pitch: Words;
  isChosen: boolean;
  onChoose: () => void;
}

function Card({ group, name, pitch, isChosen, onChoose }: CardProps): ReactNode {
  const [language, id] = [useLanguage(), useId()];
  return (
    <label className="game-card">
      <input
        type="radio"
        name={group}
        aria-label={translate(name, language)}
        aria-describedby={id}
        checked={isChosen}
        onChange={onChoose}
      />
      <strong>{translate(name, language)}</strong>
      <span id={id} className="soft small">
        {translate(pitch, language)}
      </span>
    </label>
  );
}

function CampaignForm({ games }: { games: CatalogueItem[] }): ReactNode {
  const [t, language, navigate] = [useMessages(msg), useLanguage(), useNavigate()];
  const campaigns = useGet('GET /v1/campaigns').data?.items ?? [];
  const taken = campaigns.map(({ id }) => id);
  const [name, setName] = useState('');
  const [game, setGame] = useState(games[0]!);
  const [settings, setSettings] = useState<JsonObject>({});
  const [timeZone, setTimeZone] = useState(HERE);
  const [preset, setPreset] = useState(PRESET_ORDER[0]!);
  const isOwn = game.id === OWN_GAME;
  const nameOf = (each: CatalogueItem): string => (each.id === OWN_GAME ? t('Another game') : each.name);
  const creation = useMutation<{ id: string }, ApiError>({
    async mutationFn() {
      const own = isOwn && { preset, game: (await import('../game-editor/preset-in.js')).presetIn(preset, language) };
      const id = freeId(name, taken, 'campaign');
      const body = {
        id,
        name: name.trim(),
        ruleset: game.id,
        settings: { ...tidied(game.settings, settings), ...own },
        timeZone,
      };
      return request('POST /v1/campaigns', { body });
    },
    async onSuccess({ id }) {
      await navigate(`/c/${id}/${isOwn && preset === 'blank' ? 'game' : 'table'}`);
      await refresh('GET /v1/campaigns');
    },
  });
  function choose(next: CatalogueItem): void {
    setGame(next);
    setSettings({});
  }
  const hasNamesake = campaigns.some((each) => 'name' in each && isSameName(each.name, name));
  const { problem } = creation.error ?? {};
  return (
    <Form
      className="card"
      submit={t('Create the campaign')}
      status={creation}
      onSubmit={creation.mutate}
      onCancel={() => void navigate('/')}
    >
      <TextField
        label={t('Name of the campaign')}
        required
        autoFocus
        maxLength={200}
        value={name}
        onChange={({ target }) => setName(target.value)}
      />
      {hasNamesake && creation.isIdle && <Notice tone="gold">{t('Another campaign already has this name.')}</Notice>}
      <fieldset>
        <legend>{t('Game')}</legend>
        <div className="game-cards">
          {games.map((each) => (
            <Card
              key={each.id}
              group="game"
              name={nameOf(each)}
              pitch={each.pitch}
              isChosen={each.id === game.id}
              onChoose={() => choose(each)}
            />
          ))}
        </div>
      </fieldset>
      {isOwn && (
        <fieldset>
          <legend>{t('Start from')}</legend>
          <p className="soft small">
            {t('You can change all of it afterwards, or load a game from a file, under Manage.')}
          </p>
          <div className="game-cards">
            {PRESET_ORDER.map((each) => (
              <Card
                key={each}
                group="preset"
                {...PRESET_WORDS[each]}
                isChosen={each === preset}
                onChoose={() => setPreset(each)}
              />
            ))}
          </div>
        </fieldset>
      )}
      <Fold title={t('Settings for {game}', { game: nameOf(game) })} isForced={problem?.field !== undefined}>
        <div className="stack">
          <SchemaForm
            key={game.id}
            scope="settings"
            open="all"
            schema={game.settings}
            without={['preset', 'game', 'former']}
            value={settings}
            onChange={setSettings}
            {...{ game, problem }}
          />
          <SelectField
            label={t('Time zone')}
            help={t('For the dates of sessions that are entered later.')}
            value={timeZone}
            onChange={({ target }) => setTimeZone(target.value)}
          >
            {[...new Set([HERE, 'UTC', ...Intl.supportedValuesOf('timeZone')])].map((zone) => (
              <option key={zone} value={zone}>
                {zone.replaceAll('_', ' ')}
              </option>
            ))}
          </SelectField>
        </div>
      </Fold>
    </Form>
  );
}

export function NewCampaign(): ReactNode {
  const [t, me, games] = [useMessages(msg), useMe(), useGames()];
  return (
    <Page
      title={t('A new campaign')}
      lead={t('Name it and choose the game. The game is for good; its settings can be changed whenever you like.')}
      width="narrow"
    >
      {me.owner ? (
        <Loaded query={games}>{(all) => <CampaignForm games={all} />}</Loaded>
      ) : (
        <Empty
          title={t('Only the owner starts campaigns')}
          hint={t('Open the link that the ledger printed when it started.')}
        />
      )}
    </Page>
  );
}
