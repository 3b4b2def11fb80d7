import { Inject } from '@nestjs/common';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import type { PlayResult } from '#api';
import { type History, readFounding, GameRegistry } from '#campaign';
import type { LedgerStore } from '#ledger';
import {
  coerce,
  ID_PATTERN,
  idFromName,
  isSame,
  type Json,
  type JsonObject,
  own,
  Refusal,
  refuse,
  spelledAs,
} from '#ruleset';
import { type Draft, Scribe } from '#scribe';
import type { Caller } from '../access/caller.js';
import { Membership } from '../access/membership.js';
import { CampaignIds } from '../ledger/campaign-ids.js';
import { msg } from '../locales/index.js';
import { LEDGER_STORE } from '../storage/injection-tokens.js';
import { enterSteps, type Progress } from './enter-steps.js';
import { onLine } from './line-refusal.js';
import { type PlayFile, readPlayFile } from './play-file.js';
import { PlayRoom } from './room.js';

const LOST_IN_AN_ID = /(?![a-zA-Z])[\p{L}\p{So}]/u;

export interface PlayRequest {
  bytes: Buffer;
  name: string;
  /** The campaign that the file must be for. Without it, the file says which, and may found it. */
  into?: string;
  dryRun?: boolean;
  progress?: Progress;
}

export class EnterPlayFile extends Command<PlayResult> {
  constructor(
    readonly caller: Caller,
    readonly request: PlayRequest,
  ) {
    super();
  }
}

@CommandHandler(EnterPlayFile)
export class EnterPlayFileHandler implements ICommandHandler<EnterPlayFile> {
  private readonly room = new PlayRoom();

  constructor(
    private readonly games: GameRegistry,
    private readonly scribe: Scribe,
    private readonly membership: Membership,
    private readonly ids: CampaignIds,
    @Inject(LEDGER_STORE) private readonly ledger: LedgerStore,
  ) {}

  execute({ caller, request }: EnterPlayFile): Promise<PlayResult> {
    return this.room.with(request.bytes, () => this.play(caller, request));
  }

  private async play(
    caller: Caller,
    { bytes, name, into, dryRun = false, progress }: PlayRequest,
  ): Promise<PlayResult> {
    const file = await readPlayFile(bytes, name);
    const id = into ?? (await this.idOf(file.campaign));
    const enter = async (draft: Draft): Promise<PlayResult> => ({
      ...(await enterSteps(draft, file, caller, { progress, dryRun })),
      dryRun,
    });
    const add = async (draft: Draft): Promise<PlayResult> => {
      await this.membership.recheck(caller, draft.base, 'gm');
      await onLine(file.campaignLine, () => this.checkSameCampaign(file, draft.history));
      const result = await enter(draft);
      // A long file takes seconds to decide.
      await this.membership.recheck(caller, draft.base, 'gm');
      return result;
    };
    if (into !== undefined || (id !== undefined && (await this.ledger.find(id)))) {
      return dryRun ? add(await this.scribe.rehearsal({ id: id! })) : this.scribe.write(id!, add, { isLong: true });
    }

    const { definition, founding } = await onLine(file.campaignLine, () => {
      if (id !== undefined && file.campaign.ruleset === undefined) refuseUnfounded(id);
      return readFounding(this.games, this.coerced({ ...file.campaign, id: file.campaign.id ?? id }), 'campaign');
    });
    if (dryRun) return enter(await this.scribe.rehearsal({ definition, founding, sender: caller }));
    return this.scribe.create(definition, founding, caller, enter).catch((error: unknown) => {
      // Another process founded it meanwhile, perhaps from this very file.
      if (error instanceof Refusal && error.kind === 'conflict')
        return this.scribe.write(founding.id, add, { isLong: true });
      throw error;
    });
  }

  private async idOf({ id, name }: JsonObject): Promise<string | undefined> {
    if (typeof id === 'string') return ID_PATTERN.test(id) ? id : undefined;
    if (typeof name !== 'string') return undefined;
    const named = await this.ids.forName(name);
    // A name whose every letter is in the id still finds its campaign after a change of accents or punctuation.
    return named.exists || LOST_IN_AN_ID.test(name.normalize('NFKD')) ? named.id : idFromName(name, 'campaign');
  }

  private coerced(campaign: JsonObject): JsonObject {
    if (typeof campaign.ruleset !== 'string') return campaign;
    const ruleset = spelledAs(
      campaign.ruleset,
      this.games.definitions.map(({ ruleSet }) => ruleSet.id),
    );
    const shape = this.games.find(ruleset)?.ruleSet.settings;
    return { ...campaign, ruleset, settings: shape ? coerce(shape, campaign.settings) : campaign.settings };
  }

  /** The file's `campaign` block cannot change an existing campaign, so it must match it, as created or as it is now. */
  private async checkSameCampaign({ campaign }: PlayFile, history: History): Promise<void> {
    const [first, now] = [await history.stateSeenAt(1), history.state];
    const { settings, ...said } = this.coerced({ ...now.campaign, ...campaign });
    const { founding } = readFounding(this.games, { ...said, settings }, 'campaign');
    const field = (['id', 'ruleset', 'timeZone'] as const).find((each) => founding[each] !== now.campaign[each]);
    if (field) {
      refuse(
        'other-campaign',
        [],
        msg("The file's campaign.{field} is {inFile}, but this campaign's is {here}.", {
          field,
          inFile: founding[field],
          here: now.campaign[field],
        }),
      );
    }
    const differs = (name: string): boolean =>
      [first, now].every(
        (state) => !isSame(own(state.settings as unknown as Record<string, Json>, name), founding.settings[name]),
      );
    const setting = Object.keys(settings ?? {}).find(differs);
    if (setting) {
      refuse(
        'other-settings',
        [],
        msg("The campaign exists, and its setting {setting} is not the file's. Change it with a ChangeSettings step.", {
          setting,
        }),
      );
    }
  }
}

function refuseUnfounded(id: string): never {
  refuse(
    'no-such-campaign',
    [],
    msg('There is no campaign {id} yet. To begin one, give campaign a name and a ruleset too.', { id }),
  );
}
