import { Entity, PrimaryColumn } from 'typeorm';
import { int, maybe, ProjectedRow, StandingRow, text, type Visibility } from '../../schema/rows.js';

/** What can be said of a session, and changed, in secret too. */
export abstract class SessionDetails extends ProjectedRow {
  @PrimaryColumn('integer') session!: number;
  @maybe('text') title!: string | null;
  /** JSON of the characters' ids, if the GM listed who was there. */
  @maybe('text') present!: string | null;
  @maybe('text') summary!: string | null;
  @text('started_at') startedAt!: string;
  @maybe('text', 'ended_at') endedAt!: string | null;
  /** The day on which it was played, in the campaign's time zone. */
  @text() day!: string;
}

/** A session as the table knows it. Read its details with `sessionDetail`, which gives a GM their own. */
@Entity('projected_sessions')
export class SessionRow extends SessionDetails {
  static override readonly visibility: Visibility = 'all';
  @int('first_seq') firstSeq!: number;
  @maybe('integer', 'last_seq') lastSeq!: number | null;
}

/** Only for a session of which a secret entry has said something. */
@Entity('projected_secret_sessions')
export class SecretSessionRow extends SessionDetails {}

/** A session's start, its end or a change to it. The rows above are made from these. */
@Entity('projected_session_events')
export class SessionEventRow extends StandingRow {
  @int() session!: number;
  @text() type!: string;
  /** JSON of the event's data. */
  @text() data!: string;
}
