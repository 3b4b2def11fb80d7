import type { ReactNode } from 'react';
import type { JsonObject } from '#api';
import { useCampaign } from '../../api/index.js';
import { withValue } from '../../forms/data.js';
import { SchemaForm } from '../../forms/index.js';
import { type Draft, targetSchema, targetsIn } from './draft.js';
import type { Turn } from './use-turn.js';

/** When each of several targets has choices of their own, such as a weapon: those choices, under the target's name. */
export function TargetRows({ turn, draft }: { turn: Turn; draft: Draft }): ReactNode {
  const { game } = useCampaign();
  const { target, targetItem, command } = draft;
  const schema = targetSchema(draft)?.items;
  if (target === undefined || !schema?.properties) return null;
  const rows = targetsIn(draft) as JsonObject[];
  return rows.map((row, index) => (
    <fieldset key={String(row.character)} className="group whole">
      <legend>{turn.scene.cast.find(({ id }) => id === row.character)?.name}</legend>
      <SchemaForm
        {...{ schema, game }}
        scope={command.type}
        value={row}
        without={['character']}
        open={targetItem ? [targetItem.path] : []}
        onChange={(next) => turn.edit({ ...draft, data: withValue(draft.data, target, rows.with(index, next)) })}
      />
    </fieldset>
  ));
}
