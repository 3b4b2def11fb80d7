import { Module, type OnApplicationShutdown, type Provider } from '@nestjs/common';
import { EventBus } from '@nestjs/cqrs';
import { GameRegistry } from '#campaign';
import type { LedgerStore } from '#ledger';
import { Projector, ReadModels } from '#projections';
import { Scribe } from '#scribe';
import { type Database, SnapshotStore, WriteLeases } from '#store-sql';
import { GAMES } from '../games.js';
import { VERSION } from '../install.js';
import { logError } from '../log.js';
import { DATABASE, DICE_KEY, LEDGER_STORE } from '../storage/injection-tokens.js';
import { sqlStore, StorageModule } from '../storage/storage.module.js';
import { CampaignIds } from './campaign-ids.js';
import { Campaigns } from './campaigns.js';
import { publishCommit } from './committed-events.js';
import { Losses } from './losses.js';
import { RebuildHandler } from './rebuild.handlers.js';
import { WakeProjector } from './wake-projector.js';

/** A snapshot is used only by the build that made it, since the shape of the state may differ in another. */
const BUILD = [VERSION, ...GAMES.map(({ id, version }) => `${id}@${version}`)].join(' ');

const snapshotStore: Provider = {
  provide: SnapshotStore,
  inject: [DATABASE],
  useFactory: (database: Database) => new SnapshotStore(database, BUILD),
};

const scribe: Provider = {
  provide: Scribe,
  inject: [LEDGER_STORE, SnapshotStore, DICE_KEY, GameRegistry, EventBus, DATABASE],
  useFactory: (
    store: LedgerStore,
    snapshots: SnapshotStore,
    diceKey: string,
    games: GameRegistry,
    bus: EventBus,
    database: Database,
  ) =>
    new Scribe({
      store,
      games,
      diceKey,
      leases: new WriteLeases(database),
      snapshotsOf: (stream) => snapshots.of(stream),
      onAppended: (campaign, entries, transitions) => publishCommit(bus, campaign, entries, transitions),
    }),
};

const projector: Provider = {
  provide: Projector,
  inject: [DATABASE, LEDGER_STORE, SnapshotStore, GameRegistry],
  useFactory: (database: Database, store: LedgerStore, snapshots: SnapshotStore, games: GameRegistry) =>
    new Projector({
      database,
      store,
      games,
      snapshots,
      onError: (error) => logError(error, 'A projection stopped. The next read takes it up again.'),
    }),
};

/** The games, the writer of entries, and the projector with its read models. */
@Module({
  imports: [StorageModule],
  providers: [
    { provide: GameRegistry, useFactory: () => new GameRegistry(GAMES) },
    snapshotStore,
    scribe,
    projector,
    sqlStore(ReadModels),
    Campaigns,
    CampaignIds,
    Losses,
    WakeProjector,
    RebuildHandler,
  ],
  exports: [GameRegistry, SnapshotStore, Scribe, Projector, ReadModels, Campaigns, CampaignIds, Losses],
})
export class LedgerModule implements OnApplicationShutdown {
  constructor(private readonly projector: Projector) {}

  onApplicationShutdown(): Promise<void> {
    return this.projector.close();
  }
}
