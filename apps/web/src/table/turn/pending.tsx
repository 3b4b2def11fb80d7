import { Shield } from 'lucide-react';
import type { ReactNode } from 'react';
import type { SceneView } from '#api';
import { useCampaign } from '../../api/index.js';
import { valueAt } from '../../forms/index.js';
import { translate, useLanguage, useMessages } from '../../i18n/index.js';
import { Button, Notice } from '../../ui/index.js';
import { msg } from '../locales/index.js';
import { commandOf, firstCharacterPath } from './draft.js';
import type { Turn } from './use-turn.js';

/** The attacks that wait for a defence, each with its answer for whoever may give it. */
export function Pending({ turn }: { turn: Turn }): ReactNode {
  const [t, language, { game, me, isGm }] = [useMessages(msg), useLanguage(), useCampaign()];
  const nameOf = (id: string): string => turn.scene.cast.find((each) => each.id === id)?.name ?? id;

  function answer({ target, answer: { command: type, data, ask } }: SceneView['pending'][number]): void {
    const command = commandOf(game, type);
    const given = [firstCharacterPath(command.schema) ?? [], Object.keys(data)].flat();
    const fixed = given.filter((path) => !ask.includes(path) && typeof valueAt(data, path) !== 'object');
    turn.begin({ title: translate(command.label, language), command, data, ask, fixed, actor: target, habit: type });
  }

  return (
    <div className="pending stack tight" role="status">
      {turn.scene.pending.map((attack) => (
        <Notice key={`${attack.entry} ${attack.target}`} tone="gold">
          <div className="row spread">
            <strong>
              {attack.attacker === null
                ? t('{target} is attacked.', { target: nameOf(attack.target) })
                : t('{attacker} attacks {target}.', {
                    attacker: nameOf(attack.attacker),
                    target: nameOf(attack.target),
                  })}
            </strong>
            {isGm || me.characters.includes(attack.target) ? (
              <Button variant="primary" icon={Shield} onClick={() => answer(attack)}>
                {t('Answer')}
              </Button>
            ) : (
              <span className="soft small">{t('Waiting for the defence')}</span>
            )}
          </div>
        </Notice>
      ))}
    </div>
  );
}
