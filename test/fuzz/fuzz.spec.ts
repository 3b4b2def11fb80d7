import { describeWithPostgres } from '#testing/postgres';
import { seeds } from '#testing/seeds';
import { survivesAnyInput } from './inputs.js';
import { type Target, withCappedServer } from './target.js';

const fuzz = (target: Target) => describe.each(seeds(1))('seed %i', (seed) => survivesAnyInput(target, seed));

describe('on SQLite', () => fuzz(withCappedServer()));

// PostgreSQL refuses text and numbers that SQLite takes.
describeWithPostgres('on PostgreSQL', (cluster) => fuzz(withCappedServer(() => cluster.url())));
