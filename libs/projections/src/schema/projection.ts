import { Entity, PrimaryGeneratedColumn } from 'typeorm';
import { int, text } from './rows.js';

/** One copy of a campaign's read models, with its checkpoint. Every projected row belongs to one. */
@Entity('projections')
export class Projection {
  @PrimaryGeneratedColumn() id!: number;
  @text() stream!: string;
  @text() campaign!: string;
  /** The build that made it. Rows hold the games' words and sheets, so another build makes them all again. */
  @text() version!: string;
  /** JSON of `ModelProgress`: each read model's version, and how far those being made again have come. */
  @text() models!: string;
  /**
   * A stream has one that is `live`. A rebuild fills a `draft`, and what it supersedes is `dead` until swept. An `audit`
   * is filled only to be compared with the live one.
   */
  @text() status!: 'live' | 'draft' | 'audit' | 'dead';
  /** The last entry that was projected. */
  @int() seq!: number;
  @text() hash!: string;
  /** How many transactions of the next batch were written ahead of it. Unless it is 0, some rows are half revised. */
  @int() steps!: number;
}

/** The id of a stream's live projection. It is looked up within each statement, as a rebuild may swap it at any time. */
export const liveProjection = (stream = '?'): string =>
  `(SELECT id FROM projections WHERE stream = ${stream} AND status = 'live')`;
