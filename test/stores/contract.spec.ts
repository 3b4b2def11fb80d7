import { withKurrentDouble } from '#testing/kurrent-double';
import { MemoryStore } from '#testing/memory-store';
import { describeWithPostgres } from '#testing/postgres';
import { keepsTheContract } from './contract.js';
import { opener } from './opening.js';

const REAL_KURRENTDB = process.env.MASTRO_TEST_KURRENTDB_URL;

describe('the memory store', () => {
  const store = new MemoryStore();
  keepsTheContract(async () => store, { canWatch: false });
});

describe('SQLite', () => {
  const open = opener();
  const file = open.newFile();
  keepsTheContract(() => open.sql({ file }));
});

describeWithPostgres('PostgreSQL', (cluster) => {
  const open = opener();
  keepsTheContract(() => open.sql({ url: cluster.url() }));
});

describe(REAL_KURRENTDB ? 'a real KurrentDB' : 'the KurrentDB client against a double', () => {
  const double = REAL_KURRENTDB ? undefined : withKurrentDouble();
  const open = opener();
  const file = open.newFile();
  keepsTheContract(() => open.kurrent(REAL_KURRENTDB ?? double!.url, { file }));
});
