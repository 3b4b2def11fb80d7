import { OWNER, readFounding, GameRegistry } from '#campaign';
import { StoreUnavailable } from '#ledger';
import { Projector } from '#projections';
import { Refusal } from '#ruleset';
import { Scribe, submit } from '#scribe';
import { type Database, SnapshotStore, SqlLedgerStore } from '#store-sql';
import type { Chance } from '#testing/chance';
import { duel } from '#testing/duel';
import { Network, turns } from './network.js';

export const ID = 'club';
export const games = new GameRegistry([duel]);
const CAST = ['ada', 'bruno', 'carla'];

/** What a client was told: the seq of its entry, a refusal, or nothing that it can rely on. */
export type Told = number | 'refused' | 'unknown';

/** Three servers on one store, and the clients that play through them. */
export class Club {
  readonly store: SqlLedgerStore;
  readonly network: Network;
  readonly servers;
  /** By the note that each command carries. */
  readonly told = new Map<string, Told>();
  restarts = 0;
  private latest = 0;

  constructor(
    private readonly database: Database,
    private readonly chance: Chance,
  ) {
    this.store = new SqlLedgerStore(database);
    this.network = new Network(this.store, chance);
    this.servers = [this.boot(), this.boot(), this.boot()];
  }

  boot() {
    const store = this.network.link(() => server.isAlive);
    const snapshots = new SnapshotStore(this.database, 'simulation');
    const server = {
      isAlive: true,
      scribe: new Scribe({ store, games, diceKey: 'shared', snapshotsOf: (stream) => snapshots.of(stream) }),
      projector: new Projector({ database: this.database, store, games, snapshots, onError: () => {} }),
    };
    return server;
  }

  async found() {
    this.network.isCalm = true;
    const settings = { deadlyHarm: 30 };
    const { definition, founding } = readFounding(games, { id: ID, name: 'The club', ruleset: 'duel', settings });
    await this.servers[0].scribe.create(definition, founding, OWNER, async () => {});
    for (const id of CAST) await this.send({ type: 'CreateCharacter', data: { id, name: id, might: 1 } });
    this.network.isCalm = false;
  }

  async client(commands: number) {
    for (let sent = 0; sent < commands; sent++) {
      await turns(this.chance.between(0, 30));
      if (this.chance.odds(0.03)) this.restart(this.chance.between(0, 2));
      if (this.chance.odds(0.15)) await this.read();
      await this.send(this.command(), this.chance.odds(0.8));
    }
  }

  private restart(index: number) {
    this.servers[index].isAlive = false;
    this.servers[index] = this.boot();
    this.restarts++;
  }

  private async read() {
    const { scribe, projector } = this.chance.pick<any>(this.servers);
    const answered = this.latest;
    try {
      const campaign = await scribe.campaigns.current(ID);
      expect(campaign.history.seq).toBeGreaterThanOrEqual(answered);
      await projector.caughtUp(campaign);
    } catch (error) {
      if (!(error instanceof StoreUnavailable)) throw error;
    }
  }

  /** With a key, a client tries any server until it has an answer. Without one it dares not try twice. */
  private async send(command: object, hasKey = true) {
    const note = `Command ${this.told.size}`;
    const submission = { body: { ...command, note }, sender: OWNER, idempotencyKey: hasKey ? note : undefined };
    this.told.set(note, 'unknown');
    do {
      try {
        const done = await this.chance.pick<any>(this.servers).scribe.write(ID, (draft) => submit(draft, submission));
        const seq = (done.repeats ?? done.transition.entry).seq;
        this.latest = Math.max(this.latest, seq);
        this.told.set(note, seq);
      } catch (error) {
        if (error instanceof Refusal) this.told.set(note, 'refused');
        else if (!(error instanceof StoreUnavailable)) throw error;
      }
    } while (hasKey && this.told.get(note) === 'unknown');
  }

  /** Whatever changes a sheet has table dice, since the ledger's differ from run to run. */
  private command() {
    const { chance } = this;
    const [character, target] = [chance.pick(CAST), chance.pick(CAST)];
    const d6 = () => [chance.between(1, 6)];
    const entry = Math.max(CAST.length + 2, this.latest - chance.between(0, chance.odds(0.7) ? 5 : this.latest));
    const strike = { type: 'Strike', data: { attacker: { character }, target }, dice: { attack: d6(), defence: d6() } };
    return chance.pick([
      ...Array(5).fill(strike),
      { type: 'TryAgain', data: { character }, dice: { attack: d6() } },
      { type: 'VoidEntries', data: { entries: [entry], reason: 'A slip' } },
      { type: 'AmendEntry', data: { entry, data: { target }, reason: 'The wrong target' } },
      { type: 'AdjustSheet', data: { character, set: { harm: chance.between(0, 5), luck: 2 }, reason: 'A rest' } },
      { type: 'RollDice', data: { notation: '2d6' } },
    ]);
  }
}
