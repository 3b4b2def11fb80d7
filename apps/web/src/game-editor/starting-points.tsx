import { Download } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { type OwnGame, presetIn, type PresetName } from '#rules-custom';
import { Fold } from '../forms/index.js';
import { translate, useLanguage, useMessages } from '../i18n/index.js';
import { Button, FileField, Notice, SelectField } from '../ui/index.js';
import { useDraft } from './draft.js';
import { readGame, saveGame } from './game-file.js';
import { msg } from './locales/index.js';
import { PRESET_ORDER, PRESET_WORDS } from './presets.js';

/** Ways to carry a game in and out of the editor. What comes in is a draft like any other. */
export function StartingPoints({ onGame }: { onGame: (game: OwnGame) => void }): ReactNode {
  const [t, language, { game, faults }] = [useMessages(msg), useLanguage(), useDraft()];
  const [failure, setFailure] = useState<string>();
  async function open(file: File): Promise<void> {
    const read = await readGame(file);
    if ('game' in read) onGame(read.game);
    setFailure('why' in read ? t('{file} is not a game. {why}', { file: file.name, why: read.why }) : undefined);
  }
  return (
    <Fold title={t('Presets and files')}>
      <div className="stack">
        <div className="game-fields">
          <SelectField
            label={t('Start again from a preset')}
            value=""
            onChange={({ target }) => onGame(presetIn(target.value as PresetName, language))}
          >
            <option value="">{t('Choose…')}</option>
            {PRESET_ORDER.map((preset) => (
              <option key={preset} value={preset}>
                {translate(PRESET_WORDS[preset].name, language)}
              </option>
            ))}
          </SelectField>
          <FileField label={t('Load from a file')} onFile={(file) => void open(file)} />
        </div>
        {failure && (
          <Notice tone="accent" role="alert">
            {failure}
          </Notice>
        )}
        <div className="row">
          <Button icon={Download} disabled={faults.size > 0} onClick={() => saveGame(game)}>
            {t('Save to a file')}
          </Button>
        </div>
      </div>
    </Fold>
  );
}
