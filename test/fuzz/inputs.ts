import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { canonical, hashOfLink, sha256 } from '#ledger';
import { Chance } from '#testing/chance';
import { bodyOf, Campaign, ROOT } from '#testing/server';
import { garbled, mutated, notation, ODD_TEXTS } from './mutations.js';
import type { Target } from './target.js';

const SAMPLES = readdirSync(join(ROOT, 'examples'))
  .filter((name) => name.endsWith('.yaml'))
  .map((name) => readFileSync(join(ROOT, 'examples', name)));
const READS = ['', '/characters', '/timeline?order=desc', '/sessions', '/scene', '/disputes', '/verify?only=entries'];

/** An archive cut short at an entry that has been changed and hashed again, so that the change gets past the chain. */
function forged(archive: string, chance: Chance) {
  const lines = archive.trimEnd().split('\n');
  const seq = chance.between(1, lines.length - 1);
  const entry = JSON.parse(lines[seq]);
  entry.body = mutated(entry.body, chance);
  entry.bodyHash = sha256(canonical(entry.body));
  entry.hash = hashOfLink(entry);
  const header = { ...JSON.parse(lines[0]), head: { seq, hash: entry.hash } };
  const first = JSON.stringify(chance.odds(0.15) ? mutated(header, chance) : header);
  return Buffer.from([first, ...lines.slice(1, seq), canonical(entry), ''].join('\n'));
}

export function survivesAnyInput(target: Target, seed: number) {
  const { survives } = target;
  const remove = (id: string) => survives('DELETE', `/v1/campaigns/${id}?confirm=${id}`);

  /** Whatever was let in must be readable afterwards. */
  async function readThenRemove(id: string) {
    for (const path of READS) await survives('GET', `/v1/campaigns/${id}${path}`);
    await remove(id);
  }

  async function played(sample: Buffer) {
    const { campaign } = bodyOf(await survives('POST', '/v1/play', { body: sample }), 200);
    return new Campaign(target.server, campaign);
  }

  let chance: Chance;
  let accepted: Set<boolean>;
  const tries: typeof survives = async (...request) => {
    const answer = await survives(...request);
    accepted.add(answer.status < 400);
    return answer;
  };
  beforeEach(() => void ([chance, accepted] = [new Chance(seed), new Set()]));
  // Input that is all refused at the door, or all sound, would prove little.
  afterEach(() => expect(accepted).toEqual(new Set([true, false])));
  afterEach(async () => {
    for (const { id } of bodyOf(await survives('GET', '/v1/campaigns'), 200).items) await readThenRemove(id);
  });

  test('dice notation', async () => {
    const { id } = await played(chance.pick(SAMPLES));
    for (let n = 0; n < 150; n++) {
      const body = { type: 'RollDice', data: { notation: notation(chance) } };
      await tries('POST', `/v1/campaigns/${id}/commands${n % 2 ? '/preview' : ''}`, { body });
    }
  });

  test('commands', async () => {
    for (const sample of SAMPLES) {
      const table = await played(sample);
      const commands = (await table.all('/timeline')).slice(1).map(({ command, rolls }) => ({
        ...command,
        dice: Object.fromEntries(rolls.map(({ name, faces }) => [name, faces])),
      }));
      for (let n = 0; n < 120; n++) {
        const { dice, ...command } = chance.pick(commands);
        const envelope = chance.pick([
          {},
          {},
          { dice },
          { note: 'A', playedAt: '2026-03-07 21:00', nonce: 'n', waive: 'W' },
        ]);
        const text = Buffer.from(JSON.stringify(mutated({ ...command, ...envelope }, chance)));
        await tries('POST', `/v1/campaigns/${table.id}/commands${chance.odds(0.3) ? '/preview' : ''}`, {
          body: chance.odds(0.1) ? garbled(text, chance) : text,
          headers: { 'content-type': 'application/json' },
        });
      }
      expect(await table.get('/verify')).toMatchObject({ ok: true, problems: [] });
    }
  });

  test('play files', async () => {
    for (let n = 0; n < 80; n++) {
      const sample = chance.pick(SAMPLES);
      const opening = sample.subarray(0, sample.indexOf('\n  - ', chance.between(500, 4000)));
      const { body } = await tries('POST', '/v1/play', { body: garbled(opening, chance) });
      if (body.campaign) await readThenRemove(body.campaign);
    }
  });

  test('archives', async () => {
    for (const sample of SAMPLES) {
      const table = await played(sample);
      const archive = (await table.call('GET', '/export')).text;
      await remove(table.id);
      for (let n = 0; n < 20; n++) {
        const body = n % 4 ? forged(archive, chance) : garbled(Buffer.from(archive), chance);
        const answer = await tries('POST', '/v1/import', { body });
        if (answer.status < 400) await readThenRemove(answer.body.id);
      }
    }
  });

  test('paths, query strings and headers', async () => {
    const table = await played(chance.pick(SAMPLES));
    const [{ id: character }] = (await table.get('/characters')).items;
    const good = { campaign: table.id, id: character, character, name: 'rolls', order: 'desc', format: 'csv' };
    const odd = () =>
      chance.odds(0.1)
        ? chance.pick(['%', '%ff', '%c0%80'])
        : encodeURIComponent(chance.pick(ODD_TEXTS).toWellFormed());
    const valueOf = (name: string, oddness: number) =>
      chance.odds(oddness) ? odd() : (good[name] ?? chance.between(1, 3));
    const routes = Object.entries<any>((await survives('GET', '/openapi.json')).body.paths).filter(
      ([path, { get }]) => get && path.includes('{') && !path.endsWith('/feed'),
    );
    expect(routes.length).toBeGreaterThan(8);
    for (let n = 0; n < 400; n++) {
      const [pattern, { get }] = chance.pick(routes);
      const names = [...get.parameters.filter((each) => each.in === 'query').map(({ name }) => name)];
      const query = Array.from({ length: names.length && chance.between(0, 3) }, () => chance.pick(names))
        .map((name) => `${chance.odds(0.1) ? chance.pick([`${name}[]`, odd()]) : name}=${valueOf(name, 0.6)}`)
        .join('&');
      const path = pattern.replace(/{(\w+)}/g, (_, name) => valueOf(name, name === 'campaign' ? 0.05 : 0.4) || '0');
      await tries('GET', `${path}?${query}`, { headers: { 'accept-language': chance.pick(['it', ';q=,*', odd()]) } });
    }
  });
}
