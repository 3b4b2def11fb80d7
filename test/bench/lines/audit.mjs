import { compare, perSecond } from '../figures.mjs';
import { readParseAndHash } from '../raw.mjs';

export default async function audit(bench) {
  const store = await bench.storeWith(bench.large);
  const server = await bench.serve(store);
  const verify = async () => {
    const { ok, unchecked } = await server.call('/long/verify?only=entries');
    if (!ok || unchecked > 0) throw new Error('The audit was not clean.');
  };
  const [measured, baseline] = await bench.inTurns(
    () => perSecond(bench.large, verify),
    () => perSecond(bench.large, () => readParseAndHash(store, 'long')),
  );
  compare(
    `The audit of ${bench.large.toLocaleString('en')} events`,
    'events/s',
    measured,
    ['raw read, parse and SHA-256', baseline],
    { atLeast: 0.25 },
  );
  await server.stop();
}
