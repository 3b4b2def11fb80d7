import { Injectable } from '@nestjs/common';
import { type ICommand, type IEvent, ofType, Saga } from '@nestjs/cqrs';
import { map, type Observable } from 'rxjs';
import { sessionEnded } from '#campaign';
import { committed } from '../ledger/committed-events.js';
import { ScheduleBackup } from './schedule.handlers.js';

@Injectable()
export class BackupSagas {
  @Saga()
  readonly afterSession = (events: Observable<IEvent>): Observable<ICommand> =>
    events.pipe(
      ofType(committed(sessionEnded)),
      map(({ campaign }) => new ScheduleBackup(campaign.id)),
    );
}
