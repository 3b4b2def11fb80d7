import './create.css';
import { type ReactNode, type SubmitEvent, useRef, useState } from 'react';
import type { JsonObject, Layout, Sheet } from '#api';
import {
  type ApiError,
  randomKey,
  refresh,
  refreshCampaign,
  sendCommand,
  useCampaign,
  useKeyedMutation,
  useSheets,
} from '../api/index.js';
import { fieldsOf, missingIn, NumberInput, type Schema, SchemaForm, showFirstError, tidied } from '../forms/index.js';
import { useMessages } from '../i18n/index.js';
import { Refusal } from '../table/sending/refusal.js';
import { commandOf, notFor } from '../table/turn/draft.js';
import { Button, Notice } from '../ui/index.js';
import { Budgets } from './budgets.js';
import { msg } from './locales/index.js';
import { isSameName, newIdentities } from './names.js';

const HOW_MANY = { type: 'integer', minimum: 1, maximum: 20, 'x-default': 1 } as const;

function requiredFirst(schema: Schema): Schema {
  const rank = ([name]: [string, Schema]): number => (schema.required?.includes(name) ? 0 : 1);
  return { ...schema, properties: Object.fromEntries(fieldsOf(schema).toSorted((a, b) => rank(a) - rank(b))) };
}

/** The fields of the figures that play changes, which an existing character's form shows unfolded. */
function livedFields({ tracks, counters }: Layout): string[] {
  const paths = [...tracks.flatMap(({ field, max }) => [field, String(max)]), ...counters, 'money', 'experience'];
  return paths.map((path) => path.split('.')[0]!);
}

interface CharacterFormProps {
  kind: Sheet['kind'];
  /** Someone who has been played elsewhere, whose sheet is taken as it stands. */
  isExisting?: boolean;
  onDone: () => void;
}

/** A character, from the game's own starting point. Several identical NPCs can be made at once. */
export function CharacterForm({ kind, isExisting, onDone }: CharacterFormProps): ReactNode {
  const type = isExisting ? 'AddExistingCharacter' : 'CreateCharacter';
  const [t, { game, campaign }, sheets = []] = [useMessages(msg), useCampaign(), useSheets().data?.items];
  const schema = requiredFirst(commandOf(game, type).schema);
  const [data, setData] = useState<JsonObject>(game.layout.newCharacter);
  const [asked, setAsked] = useState<number>();
  const [wasTried, setTried] = useState(false);
  const count = kind === 'npc' ? Math.max(1, Math.min(HOW_MANY.maximum, Math.floor(asked ?? 1))) : 1;
  const namesake = sheets.find(({ name }) => typeof data.name === 'string' && isSameName(name, data.name));
  const missing = missingIn(schema, data);
  // The characters still to create. A retry goes on with these, so that nobody is created twice.
  const waiting = useRef<ReturnType<typeof newIdentities>>(undefined);

  const creation = useKeyedMutation(
    async (waive: string | undefined, key) => {
      const queue = (waiting.current ??= newIdentities(String(data.name).trim(), count, sheets));
      for (let next = queue[0]; next; queue.shift(), next = queue[0]) {
        const send = (id: string): Promise<unknown> =>
          sendCommand(
            campaign.id,
            { type, data: { ...tidied(schema, data), ...next, id, kind }, waive },
            `${key}-${id}`,
          );
        const { id } = next;
        // A player cannot know which ids the NPCs have.
        await send(id).catch((error: ApiError) => {
          if (error.problem.code !== 'id-taken') throw error;
          return send(`${id.slice(0, 58)}-${randomKey().slice(0, 4)}`);
        });
      }
      await Promise.all([refresh('GET /v1/me'), refreshCampaign(campaign.id)]);
    },
    { onSuccess: onDone },
  );

  function edited(): void {
    if (creation.isPending) return;
    waiting.current = undefined;
    creation.reset();
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    setTried(true);
    if (missing.length > 0) showFirstError(event.currentTarget);
    else if (!creation.isPending) creation.mutate(undefined);
  }

  const lists = fieldsOf(schema).filter(
    ([, field]) => field.items?.properties ?? (kind === 'pc' && field['x-multiline']),
  );
  return (
    <form className="character-form stack" noValidate onSubmit={submit}>
      <SchemaForm
        {...{ schema, game }}
        scope={type}
        value={{ ...data, kind }}
        onChange={(next) => {
          edited();
          setData(next);
        }}
        without={[...notFor(game, type, kind), 'kind']}
        open={[...lists.map(([name]) => name), ...(isExisting ? livedFields(game.layout) : [])]}
        problem={creation.error?.problem}
        missing={wasTried ? missing : []}
      />
      <div className="form-foot stack tight">
        {namesake && count === 1 && creation.isIdle && (
          <Notice tone="gold">{t('Another character is already called {name}.', { name: namesake.name })}</Notice>
        )}
        {creation.error && <Refusal error={creation.error} scope={type} onWaive={creation.mutate} />}
        <div className="row spread">
          {kind === 'pc' ? (
            isExisting ? (
              <span />
            ) : (
              <Budgets data={data} />
            )
          ) : (
            <NumberInput
              slot={{
                label: t('How many'),
                schema: HOW_MANY,
                value: asked,
                set(value) {
                  edited();
                  setAsked(value as number | undefined);
                },
              }}
            />
          )}
          <Button type="submit" variant="primary" aria-busy={creation.isPending}>
            {count > 1
              ? t('Create all {count}', { count })
              : isExisting
                ? t('Add the character')
                : t('Create the character')}
          </Button>
        </div>
      </div>
    </form>
  );
}
