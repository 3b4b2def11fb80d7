import { Command, CommandHandler, type ICommandHandler, type IQueryHandler, Query, QueryHandler } from '@nestjs/cqrs';
import type { Preview, TimelineItem } from '#api';
import { checkMaySend, createdBy, isPlayer, prepareChanges, preview, readCommandRequest, viewEntry } from '#campaign';
import { Scribe, type Submission, submit } from '#scribe';
import { MemberStore } from '#store-sql';
import type { Caller } from '../access/caller.js';
import { Membership } from '../access/membership.js';
import { Campaigns } from '../ledger/campaigns.js';
import { EntryViews } from '../timeline/entry-views.js';

/** Any command of any game. */
export class SendCommand extends Command<TimelineItem> {
  constructor(
    readonly caller: Caller,
    readonly campaign: string,
    readonly submission: Omit<Submission, 'sender'>,
  ) {
    super();
  }
}

@CommandHandler(SendCommand)
export class SendCommandHandler implements ICommandHandler<SendCommand> {
  constructor(
    private readonly scribe: Scribe,
    private readonly campaigns: Campaigns,
    private readonly membership: Membership,
    private readonly views: EntryViews,
    private readonly members: MemberStore,
  ) {}

  async execute({ caller, campaign: id, submission }: SendCommand): Promise<TimelineItem> {
    const { definition, done } = await this.scribe.write(id, async (draft) => {
      await this.membership.recheckInDraft(caller, draft);
      return {
        definition: draft.history.definition,
        done: await submit(draft, { sender: caller, ...submission }),
      };
    });
    const created = isPlayer(caller)
      ? createdBy(('transition' in done ? done.transition.entry : done.repeats).body.events)
      : [];
    if (created.length > 0) await this.assignCharacters(created, caller, 'repeats' in done);

    if ('repeats' in done)
      return (await this.views.of(await this.campaigns.projected(id), [done.repeats.seq], caller.reader))[0]!;
    await prepareChanges(definition, done.transition, caller.reader);
    return viewEntry(definition, done.transition, caller.reader, {
      now: done.transition.after,
      voidedBy: () => undefined,
      memberName: () => caller.name,
    });
  }

  /**
   * Gives a player the characters that they created, and takes the ids from anyone who held them before a void. A retry
   * does so too, in case the server stopped after the entry, unless the GM has since given them to someone else.
   */
  private async assignCharacters(created: string[], { stream, id }: Caller, isRetry: boolean): Promise<void> {
    const holders = (await this.members.list(stream!)).filter(
      (member) => member.id !== id && member.characters.some((each) => created.includes(each)),
    );
    if (isRetry && holders.length > 0) return;
    for (const holder of holders) {
      const characters = holder.characters.filter((each) => !created.includes(each));
      await this.members.update(stream!, holder.id, { characters });
    }
    await this.members.addCharacters(stream!, id, created);
  }
}

export class PreviewCommand extends Query<Preview> {
  constructor(
    readonly caller: Caller,
    readonly campaign: string,
    readonly body: unknown,
  ) {
    super();
  }
}

@QueryHandler(PreviewCommand)
export class PreviewCommandHandler implements IQueryHandler<PreviewCommand> {
  constructor(
    private readonly campaigns: Campaigns,
    private readonly membership: Membership,
  ) {}

  async execute({ caller, campaign: id, body }: PreviewCommand): Promise<Preview> {
    const campaign = await this.campaigns.current(id);
    await this.membership.recheck(caller, campaign, 'member');
    checkMaySend(caller);
    const { history } = campaign;
    return preview(history, readCommandRequest(history.definition, body), caller, caller.reader);
  }
}
