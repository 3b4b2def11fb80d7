import { EventsHandler, type IEventHandler } from '@nestjs/cqrs';
import { Projector } from '#projections';
import { EntriesAppended } from './entries-appended.js';

@EventsHandler(EntriesAppended)
export class WakeProjector implements IEventHandler<EntriesAppended> {
  constructor(private readonly projector: Projector) {}

  handle({ campaign, transitions }: EntriesAppended): void {
    this.projector.wake(campaign, transitions);
  }
}
