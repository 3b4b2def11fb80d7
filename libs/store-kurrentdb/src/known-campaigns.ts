import type { CampaignRef, Head, Loss } from '#ledger';
import type { Database } from '#store-sql';

export interface KnownCampaign extends CampaignRef, Head {
  /** `claiming` may never have become a campaign. `foreign` was claimed through another SQL database. */
  state: 'claiming' | 'own' | 'foreign';
  name: string | null;
  /** The hash of entry 1, by which a restored copy is known for the same campaign. */
  origin: string | null;
}

/** The entries after `keptUpTo`, up to this head, are gone. With `keptUpTo` at 0 the whole campaign is. */
export interface RecordedLoss extends Head {
  stream: string;
  keptUpTo: number;
}

const CAMPAIGNS = 'SELECT stream, id, state, name, origin, seq, hash FROM kurrent_campaigns';
const SET_HEAD = 'UPDATE kurrent_campaigns SET seq = ?, hash = ? WHERE stream = ?';

/**
 * What the SQL database remembers of the campaigns in KurrentDB. A command writes nothing here: the furthest head is
 * the later of a row's and the index's, and the index reports a head before it drops it.
 */
export class KnownCampaigns {
  constructor(
    private readonly database: Database,
    private readonly onLoss: () => void,
  ) {}

  all(): Promise<KnownCampaign[]> {
    return this.database.query(CAMPAIGNS);
  }

  async get(stream: string): Promise<KnownCampaign | undefined> {
    return (await this.database.query<KnownCampaign>(`${CAMPAIGNS} WHERE stream = ?`, [stream]))[0];
  }

  /** A stream that is already known stays as it is. */
  async add({ id, stream }: CampaignRef, state: KnownCampaign['state']): Promise<void> {
    await this.database.query(
      `INSERT INTO kurrent_campaigns (stream, id, state, seq, hash) VALUES (?, ?, ?, 0, '')
        ON CONFLICT DO NOTHING RETURNING stream`,
      [stream, id, state],
    );
  }

  async own({ id, stream }: CampaignRef): Promise<void> {
    await this.change(`UPDATE kurrent_campaigns SET id = ?, state = 'own' WHERE stream = ?`, [id, stream]);
  }

  async founded(stream: string, origin: string, name: string): Promise<void> {
    const sql = 'UPDATE kurrent_campaigns SET origin = ?, name = COALESCE(name, ?) WHERE stream = ?';
    await this.change(sql, [origin, name, stream]);
  }

  async rename(stream: string, name: string): Promise<void> {
    await this.change('UPDATE kurrent_campaigns SET name = ? WHERE stream = ?', [name, stream]);
  }

  async reached(stream: string, { seq, hash }: Head): Promise<void> {
    await this.change(`${SET_HEAD} AND seq < ?`, [seq, hash, stream, seq]);
  }

  /** The head goes back with the stream, so that a loss is recorded once. A missing campaign keeps its own, as it may return. */
  async lost(stream: string, had: Head, kept: Head): Promise<void> {
    const known = await this.get(stream);
    const furthest = known && known.seq > had.seq ? known : had;
    const head = kept.seq > 0 ? kept : furthest;
    await this.database.write(async (manager) => {
      await this.database.run(
        manager,
        `INSERT INTO kurrent_losses (stream, hash, seq, kept_up_to) VALUES (?, ?, ?, ?)
          ON CONFLICT (stream, hash) DO UPDATE SET kept_up_to = excluded.kept_up_to
          WHERE kurrent_losses.kept_up_to = 0 RETURNING stream`,
        [stream, furthest.hash, furthest.seq, kept.seq],
      );
      await this.database.run(manager, `${SET_HEAD} RETURNING stream`, [head.seq, head.hash, stream]);
    });
    this.onLoss();
  }

  recorded(): Promise<RecordedLoss[]> {
    return this.database.query('SELECT stream, seq, hash, kept_up_to AS "keptUpTo" FROM kurrent_losses ORDER BY seq');
  }

  async isMissing(stream: string): Promise<boolean> {
    const sql = 'SELECT 1 FROM kurrent_losses WHERE stream = ? AND kept_up_to = 0';
    return (await this.database.query(sql, [stream])).length > 0;
  }

  /** Only as it was read: a missing campaign may since have turned out to be back in part. */
  async settle({ stream, hash, keptUpTo }: RecordedLoss): Promise<void> {
    const sql = 'DELETE FROM kurrent_losses WHERE stream = ? AND hash = ? AND kept_up_to = ?';
    await this.change(sql, [stream, hash, keptUpTo]);
  }

  async forget(stream: string): Promise<void> {
    await this.change('DELETE FROM kurrent_campaigns WHERE stream = ?', [stream]);
    await this.change('DELETE FROM kurrent_losses WHERE stream = ?', [stream]);
  }

  async losses(): Promise<Loss[]> {
    const recorded = await this.recorded();
    const campaigns = (await this.all()).sort((a, b) => a.id.localeCompare(b.id, 'en'));
    return campaigns.flatMap(({ stream, id, name, state, seq, hash }): Loss[] => {
      const about = { id, name: name ?? id };
      const own = recorded.filter((loss) => loss.stream === stream);
      const told = own.map(({ seq, hash, keptUpTo }) => ({ ...about, had: { seq, hash }, keptUpTo }));
      if (own.some(({ keptUpTo }) => keptUpTo === 0)) return [{ ...told.at(-1)!, kind: 'missing', keptUpTo: 0 }];
      const losses = told.map((loss): Loss => ({ ...loss, kind: 'set-back' }));
      if (state === 'foreign') losses.push({ ...about, kind: 'foreign', had: { seq, hash }, keptUpTo: seq });
      return losses;
    });
  }

  private async change(sql: string, params: readonly unknown[]): Promise<void> {
    await this.database.query(`${sql} RETURNING stream`, params);
  }
}
