import { EventsHandler, type IEventHandler } from '@nestjs/cqrs';
import { EntriesAppended } from '../ledger/entries-appended.js';
import { BackupSchedule } from './backup-schedule.js';

@EventsHandler(EntriesAppended)
export class BackupAfterSession implements IEventHandler<EntriesAppended> {
  constructor(private readonly schedule: BackupSchedule) {}

  handle({ campaign, transitions }: EntriesAppended): void {
    if (transitions.some(({ entry }) => entry.body.events.some(({ type }) => type === 'SessionEnded')))
      this.schedule.sessionEnded(campaign.id);
  }
}
