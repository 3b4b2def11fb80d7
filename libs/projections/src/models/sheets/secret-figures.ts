import type { MigrationInterface, QueryRunner } from 'typeorm';
import { characterOn } from '#ruleset';
import type { Batch } from '../../projecting/batch.js';
import type { EntryContext } from '../../projecting/entry-context.js';
import { SecretFigureRow } from './rows.js';

export class SecretFigures1700000004141 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(
      `CREATE TABLE projected_secret_figures (projection integer NOT NULL, seq integer NOT NULL,
       character text NOT NULL, field text NOT NULL, PRIMARY KEY (projection, character, field, seq))`,
    );
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP TABLE projected_secret_figures');
  }
}

export function projectSecretFigures(batch: Batch, context: EntryContext): void {
  const { seq, body } = context.entry;
  if (!body.secret) return;
  for (const { character, field, from, to } of context.changes) {
    const isAdded = from === null && typeof to === 'number' && field.includes('.');
    if (isAdded && characterOn(context.transition.before, character)?.kind === 'pc')
      batch.add(SecretFigureRow, { seq, character, field });
  }
}
