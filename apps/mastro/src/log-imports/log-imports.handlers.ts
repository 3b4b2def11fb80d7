import { Inject } from '@nestjs/common';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { DEFAULT_GAP_HOURS, type LogImport, type LogOptions, type LogStage, type SpeakerMatch } from '#api';
import { GameRegistry, readFounding } from '#campaign';
import type { Log, LogFile } from '#importers';
import type { LedgerStore } from '#ledger';
import { Projector, ReadModels } from '#projections';
import { excerpt, freeId, idFromName, refuse, type Words } from '#ruleset';
import { type Draft, type LongDraft, type OpenCampaign, Scribe, type Target } from '#scribe';
import type { Caller } from '../access/caller.js';
import { Membership } from '../access/membership.js';
import { msg } from '../locales/index.js';
import { logError } from '../log.js';
import { LEDGER_STORE } from '../storage/injection-tokens.js';
import { enterMessages, type Plan } from './enter-messages.js';
import { fitName } from './fit.js';
import { resultOf } from './result.js';
import { placeSittings } from './sessions.js';
import { matchSpeakers } from './speakers.js';
import { keyOfMessage, survey } from './survey.js';

export interface LogRequest extends LogOptions {
  files: readonly LogFile[];
  /** What the user calls them, for errors and for the name of a new campaign. */
  called: string;
  scratch: string;
  /** Without it, a campaign is founded. */
  into?: string;
  matches?: readonly SpeakerMatch[];
  /** Throwing from it stops the import, until the stage is `indexing`. */
  progress?: (stage: LogStage, done: number, total: number) => void;
}

export class ImportLog extends Command<LogImport> {
  constructor(
    readonly caller: Caller,
    readonly request: LogRequest,
  ) {
    super();
  }
}

const RULESET = 'custom';
const LOOK_MS = 500;

@CommandHandler(ImportLog)
export class ImportLogHandler implements ICommandHandler<ImportLog> {
  constructor(
    private readonly games: GameRegistry,
    private readonly scribe: Scribe,
    private readonly projector: Projector,
    private readonly readModels: ReadModels,
    private readonly membership: Membership,
    @Inject(LEDGER_STORE) private readonly ledger: LedgerStore,
  ) {}

  async execute({ caller, request }: ImportLog): Promise<LogImport> {
    const { files, called, scratch, into, progress } = request;
    const own = into === undefined ? undefined : (await this.scribe.campaigns.current(into)).history.state.campaign;
    // A founding is where a zone is checked.
    const { timeZone } = readFounding(this.games, {
      name: RULESET,
      ruleset: RULESET,
      timeZone: request.timeZone ?? own?.timeZone,
    }).founding;
    // The readers and their libraries are loaded only now, so that starting does not wait for them.
    const { readLog } = await import('#importers');
    const log = await readLog(files, called, {
      scratch,
      timeZone,
      onProgress: (done) => progress?.('reading', done, 0),
    });
    try {
      const target = into === undefined ? await this.founding(log, { ...request, timeZone }, caller) : { id: into };
      return request.dryRun
        ? (await this.plan(await this.scribe.rehearsal(target), log, request, caller)).result
        : await this.store(target, log, request, caller);
    } finally {
      log.close();
    }
  }

  private async founding(log: Log, { name, called, timeZone }: LogRequest, sender: Caller): Promise<Target> {
    if (log.size === 0) {
      const why = log.skipped[0]?.words ?? msg('Its chat may have been cleared.');
      refuse('empty-log', [], msg('{file} holds no messages. {why}', { file: excerpt(called, 120), why }));
    }
    const title = name ?? fitName(log.title) ?? fitName(called.replace(/\.\w{1,4}$/, '')) ?? RULESET;
    const taken = new Set((await this.ledger.list()).map(({ id }) => id));
    const id = freeId(idFromName(title, 'campaign'), (each) => taken.has(each));
    return { ...readFounding(this.games, { id, name: title, ruleset: RULESET, timeZone }), sender };
  }

  private async plan(
    draft: Draft,
    log: Log,
    request: LogRequest,
    caller: Caller,
  ): Promise<{ plan: Plan; result: LogImport }> {
    const { gap = DEFAULT_GAP_HOURS, secret = false, dryRun = false, matches: asked = [], progress } = request;
    const existing = draft.base.last && draft.base;
    if (existing) await this.membership.recheck(caller, existing, 'gm');
    const known = existing && ((keys: string[]) => draft.findByKeys(keys));
    const found = await survey(log, { gap, secret }, known, (done) => progress?.('checking', done, log.size));
    if (existing) await this.projector.caughtUp(existing);
    const sessions = existing ? await this.readModels.sessions(existing, caller.reader) : [];
    const sittings = placeSittings(found.sittings, sessions, draft.history.state, gap);
    const matches = await matchSpeakers(draft, [...found.speakers.keys()], asked, caller);
    const plan = { isNew: found.isNew, sittings, matches, secret };
    const warnings = existing ? [] : await this.twinsOf(log);
    const { language } = caller.reader;
    return { plan, result: resultOf(log, found, plan, draft.history.state, { dryRun, warnings, language }) };
  }

  /** Whoever imports a log every week will one day forget to name its campaign. */
  private async twinsOf(log: Log): Promise<Words[]> {
    const [first] = log.messages();
    for (const { id, stream, head } of await this.ledger.list()) {
      if ((await this.ledger.findByKeys(stream, [keyOfMessage(first!)], head)).length > 0)
        return [msg('The campaign {id} has this log already. To add only what is new, import into that one.', { id })];
    }
    return [];
  }

  private async store(target: Target, log: Log, request: LogRequest, caller: Caller): Promise<LogImport> {
    let result: LogImport | undefined;
    const plan = (draft: Draft): ReturnType<typeof this.plan> => this.plan(draft, log, request, caller);
    const recheck = (campaign: OpenCampaign): Promise<void> => this.membership.recheck(caller, campaign, 'gm');
    const campaign = await this.scribe.writeLong(target, async function* (draft: LongDraft) {
      const planned = await plan(draft.page);
      const { added } = (result = planned.result);
      yield* enterMessages(draft, log, planned.plan, caller, (done) => request.progress?.('storing', done, added));
      // A long log takes a minute.
      await recheck(draft.page.base);
    });
    await this.index(campaign, request);
    return result!;
  }

  /** Fills the read models now, since dashboards query them directly. The import stands even if this fails. */
  private async index(campaign: OpenCampaign, { progress }: LogRequest): Promise<void> {
    const look = async (): Promise<void> =>
      progress?.('indexing', await this.projector.reached(campaign), campaign.history.seq);
    const timer = setInterval(() => void look().catch(() => undefined), LOOK_MS);
    await this.projector
      .caughtUp(campaign)
      .catch((error: unknown) => logError(error, 'A projection stopped. The next read takes it up again.'))
      .finally(() => clearInterval(timer));
  }
}
