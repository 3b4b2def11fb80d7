import { found } from '#testing/forgery';
import { bodyOf, Campaign } from '#testing/server';
import { Site } from '../faults/sites.js';

// Long enough for the audit's second thread, and for a report to be searched in several stretches.

const FILLER = '- AdvanceTime: { minutes: 1 }\n'.repeat(5100);
const ROLL = '- RollDice: { notation: d20, character: ada }\n';
let site: Site;
let campaign: Campaign;

beforeAll(async () => {
  site = new Site();
  const server = await site.serve();
  const heading = 'campaign: { id: long, name: Long, ruleset: custom }\nrollMissing: true\nsteps:\n';
  const body = `${heading}- CreateCharacter: { name: Ada }\n${ROLL}${FILLER}${ROLL}${FILLER}${ROLL}${ROLL}`;
  bodyOf(await server.call('POST', '/v1/play', { body }), 200);
  campaign = new Campaign(server, 'long');
});

test.each([1, 3, 100])('a character’s rolls are all found, %i to a page', async (limit) => {
  const rolls = await campaign.all(`/reports/rolls?character=ada&limit=${limit}`);
  expect(rolls.map(({ seq }) => seq)).toEqual([3, 5104, 10_205, 10_206]);
});

test('it passes the audit, and fails it at an early entry that is then changed', async () => {
  expect(await campaign.get('/verify')).toMatchObject({ ok: true, fullyChecked: 10_206, warnings: [] });
  await site.sql(`UPDATE entries SET text = replace(text, '"minutes":1', '"minutes":2') WHERE seq = 50`, []);
  expect(found(await campaign.get('/verify?only=entries'))).toEqual(['50 altered']);
});
