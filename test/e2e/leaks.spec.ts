import { NORA } from '#testing/cast';
import { ALLOW_PRIVATE, receiver } from '#testing/receiver';
import { bodyOf, Campaign, campaignOn, serve, type Server } from '#testing/server';

// Every route in the OpenAPI document is walked as every role, so a new route is tried without anyone remembering to.

const MARKER = 'zzmarker';
/** Entered in secret on a player character's sheet, which is always true. */
const ON_A_SHEET = 'zzonasheet';
const FIGURE = 73;
const LEAK = new RegExp(`${MARKER}|(COR|"cor":|"to":|"value":) ?${FIGURE}\\b`, 'i');
const secret = { secret: true };

let server: Server;
let gm: Campaign;
let routes: { method: string; path: string; operation: any }[];
let head: number;
let linkToken: string;
let hook: Awaited<ReturnType<typeof receiver>>;

beforeAll(async () => {
  server = await serve({ env: ALLOW_PRIVATE });
  const spy = {
    id: 'spy',
    name: 'The spy',
    kind: 'npc',
    story: MARKER,
    characteristics: { cor: FIGURE, des: 4, men: 4, ego: 4 },
    professions: [{ name: `${MARKER} trade`, level: 3 }],
    items: [{ id: MARKER, name: `${MARKER} vest`, armour: 1 }],
  };
  gm = await campaignOn(server, { cast: [NORA, spy, { ...spy, id: `${MARKER}-twin`, name: `${MARKER} twin` }] });
  hook = await receiver();
  bodyOf(await gm.call('POST', '/webhooks', { body: { url: hook.url, kind: 'standard', send: 'entries' } }), 201);
  await gm.do('StartSession');
  await gm.do('StartScene', {}, { side: 1 });
  await gm.do(
    'MeleeAttack',
    { attacker: { character: 'nora' }, defender: { character: 'spy' }, weapon: 'knife' },
    { attack: 3, defence: 0 },
  );
  await gm.do(
    'MeleeAttack',
    { attacker: { character: `${MARKER}-twin` }, defender: { character: 'nora' } },
    { attack: 0 },
    secret,
  );
  await gm.do('AdjustSheet', { character: 'spy', set: { wounds: 2 }, reason: MARKER });
  await gm.do('ChangeSettings', { settings: { houseRules: MARKER } }, undefined, secret);
  await gm.do('ApplyDamage', { character: 'nora', track: 'stun', amount: 1 }, undefined, { ...secret, note: MARKER });
  const note = await gm.do('AddNote', { text: MARKER, characters: ['nora'] }, undefined, secret);
  await gm.do('AmendEntry', { entry: note.seq, data: { text: `${MARKER} again` }, reason: MARKER });
  const dispute = (await gm.do('OpenDispute', { entry: note.seq, reason: MARKER })).seq;
  await gm.do('CommentOnDispute', { dispute, text: MARKER });
  await gm.do('RuleOnDispute', { dispute, verdict: 'rejected', reason: MARKER });
  const open = (await gm.do('OpenDispute', { entry: 7, reason: 'Was that fair?' })).seq;
  await gm.do('CommentOnDispute', { dispute: open, text: MARKER }, undefined, secret);
  const kept = (await gm.do('OpenDispute', { entry: 7, reason: 'And that?' })).seq;
  await gm.do('RuleOnDispute', { dispute: kept, verdict: 'rejected', reason: MARKER }, undefined, secret);
  await gm.do('CallOnStage', { characters: [`${MARKER}-twin`] }, undefined, secret);
  const found = { id: ON_A_SHEET, name: ON_A_SHEET, quantity: 2 };
  const loot = { character: 'nora', item: found, opponent: { name: MARKER, strength: 'strong' } };
  await gm.do('DeclareLoot', loot, undefined, secret);
  await gm.do('AdjustSheet', { character: 'nora', set: { story: ON_A_SHEET }, reason: MARKER }, undefined, secret);
  await gm.do('Transfer', { to: [{ character: 'nora', money: 5 }] }, undefined, { ...secret, note: MARKER });
  await gm.do('ChangeSession', { session: 1, title: MARKER, summary: MARKER }, undefined, secret);
  await gm.do('RenameCampaign', { name: MARKER }, undefined, secret);
  await gm.do('AddLore', { id: 'zeno', kind: 'person', name: 'Zeno' });
  await gm.do('ChangeLore', { lore: 'zeno', name: MARKER, aliases: [`${MARKER} 2`], text: MARKER }, undefined, secret);
  await gm.do('ChangeLore', { lore: 'zeno', text: 'A lender' });
  await gm.do('AddLore', { kind: 'place', name: `${MARKER} cove` }, undefined, secret);
  await gm.do('OpenThread', { kind: 'mystery', title: MARKER, about: [`${MARKER}-cove`, 'zeno'] });
  await gm.do('OpenThread', { id: 'loan', kind: 'debt', title: 'A loan', amount: 90, about: ['zeno'] });
  await gm.do('UpdateThread', { thread: 'loan', text: MARKER, paid: 17 }, undefined, secret);
  await gm.do('StarEntry', { entry: (await gm.do('AddNote', { text: MARKER }, undefined, secret)).seq });
  await (await gm.member('player', [])).do('AddNote', { text: `${MARKER} diary` }, undefined, secret);
  const struck = await gm.do('AddNote', { text: MARKER }, undefined, secret);
  await gm.do('UndoEntry', { entry: (await gm.do('UndoEntry', { entry: struck.seq, reason: MARKER })).seq });
  bodyOf(await gm.send('EndSession', { summary: MARKER }, undefined, secret), 422);
  bodyOf(await gm.call('POST', '/commands', { body: { type: 'EndSession', note: MARKER, ...secret } }), 422);
  await gm.do('EndSession');
  await gm.do('AddNote', { text: MARKER, session: 1 }, undefined, secret);
  const roll = { formula: MARKER, terms: [{ faces: 6, results: [{ result: 4 }] }] };
  const chat = [
    { _id: 'a', timestamp: 1e12, whisper: ['gm'], speaker: { alias: MARKER }, content: MARKER, rolls: [roll] },
    { _id: 'b', timestamp: 1e12, content: `Open <span data-visibility="gm">${MARKER}</span>` },
  ];
  bodyOf(await gm.call('POST', '/import-log', { body: chat.map((each) => JSON.stringify(each)).join('\n') }), 200);
  head = (await gm.do('AppraiseLoot')).seq;
  linkToken = bodyOf(await gm.call('POST', '/report-links'), 201)
    .path.split('/')
    .at(-1);
  const { paths } = bodyOf(await server.call('GET', '/openapi.json'), 200);
  routes = Object.entries(paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, operation]) => ({ method: method.toUpperCase(), path, operation })),
  );
});

/** Values for parameters whose schema does not list them. A new one in a path fails the test until it is added here. */
function valuesOf({ name, schema, in: place }): string[] {
  const known = {
    campaign: [gm.id],
    character: ['nora', 'spy'],
    seq: Array.from({ length: head }, (_, i) => i + 1),
    number: [1],
    session: [1],
    at: [3, head],
    q: [MARKER, 'spy'],
    starred: [true],
    event: ['NoteAdded'],
    lore: ['zeno', 'spy'],
    thread: ['loan'],
    holder: ['nora', 'spy'],
    member: ['someone'],
    id: ['something'],
    link: ['something'],
    token: [linkToken],
    file: ['damage.csv'],
  };
  const values = schema?.enum ?? known[name] ?? (place === 'path' ? undefined : []);
  if (!values) throw new Error(`No value is known for the path parameter ${name}.`);
  return values;
}

const PROBES = [
  {
    type: 'MeleeAttack',
    data: { attacker: { character: 'nora' }, defender: { character: 'spy', profession: 'zzmarke trade' } },
  },
  { type: 'MeleeAttack', data: { attacker: { character: 'nora' }, defender: { character: 'spy', item: 'zzmarke' } } },
  {
    type: 'RollOpposedTest',
    data: {
      actor: { character: 'nora', characteristic: 'men' },
      opponent: { character: 'spy', characteristic: 'cor', actionDice: 99 },
    },
  },
  {
    type: 'RollOpposedTest',
    data: {
      actor: { character: 'nora', characteristic: 'men' },
      opponent: { character: 'spy', characteristic: 'cor' },
    },
    rollMissing: false,
  },
  { type: 'AddNote', data: { text: 'Who?', characters: ['zzmarke-twin'] } },
  { type: 'SpendLuck', data: { character: 'nora', use: 'reroll' } },
  { type: 'VoidEntries', data: { entries: [12], reason: 'Mine?' } },
];

/** A quick machine reaches a member's rate limit, and a refusal would hide whatever the route leaks. */
async function patiently(method, url, options) {
  const answer = await server.call(method, url, options);
  if (answer.body?.code !== 'too-fast') return answer;
  await new Promise((resolve) => setTimeout(resolve, 1000 * Number(answer.headers.get('retry-after'))));
  return patiently(method, url, options);
}

async function walk(token: string | null, methods: (method: string) => boolean) {
  const answers = [];
  for (const { method, path, operation } of routes.filter((route) => methods(route.method))) {
    const parameters = operation.parameters ?? [];
    const paths = parameters
      .filter((each) => each.in === 'path')
      .reduce(
        (all, each) => all.flatMap((one) => valuesOf(each).map((value) => one.replace(`{${each.name}}`, value))),
        [path],
      );
    const queries = parameters
      .filter((each) => each.in === 'query')
      .flatMap((each) => valuesOf(each).map((value) => `?${each.name}=${value}`));
    for (const url of paths.flatMap((one) => ['', ...queries].map((query) => one + query))) {
      if (operation.responses['200']?.content?.['text/event-stream'] && token) {
        const feed = await new Campaign(server, gm.id, token).feed(0);
        for (let message; message?.id !== head;)
          answers.push({ url, status: 200, text: JSON.stringify((message = await feed.next())) });
        await feed.close();
        continue;
      }
      for (const body of method === 'GET'
        ? [undefined]
        : path.includes('/commands')
          ? PROBES
          : path.includes('/write-up')
            ? [{ date: '2026-03-07', text: 'Spy takes 1 wound' }]
            : [{}]) {
        const { status, text } = await patiently(method, url, { token, body });
        // A page's link to the next repeats the search that was sent.
        answers.push({ url: `${method} ${url}`, status, text: text.replaceAll(`q=${MARKER}`, '') });
      }
    }
  }
  return answers;
}

test('a GM does see the marker on the routes that should carry it', async () => {
  const leaking = (await walk(gm.token, (method) => method === 'GET'))
    .filter(({ text }) => LEAK.test(text))
    .map(({ url }) => url)
    .join('\n');
  for (const route of [
    'timeline',
    'entries/3',
    'characters/spy',
    'history',
    'disputes',
    'lore/zeno',
    'names',
    'threads',
    'search',
    'scene',
    'recap',
    'home',
    'export',
    'feed',
    'reports/',
  ])
    expect(leaking).toContain(route);
});

test.each(['viewer', 'player'])('a %s sees it on no route', async (role) => {
  const member = await gm.member(role, role === 'player' ? ['nora'] : []);
  const answers = await walk(member.token, () => true);
  expect(answers.filter(({ text }) => LEAK.test(text))).toEqual([]);
  const offTheSheets = answers.filter(({ url }) => !/\/(characters|chronicle)/.test(url));
  expect(offTheSheets.filter(({ text }) => text.includes(ON_A_SHEET))).toEqual([]);
  expect(answers.filter(({ status }) => status >= 500 || status === 429)).toEqual([]);
  expect(
    answers.filter(
      ({ url, status }) =>
        !url.startsWith('GET') && !url.includes('/commands') && status < 300 && !url.endsWith('/feed'),
    ),
  ).toEqual([]);
  expect(await member.all(`/timeline?q=${MARKER}`)).toEqual([]);
});

test('a webhook is sent none of it', async () => {
  await gm.do('AddNote', { text: 'The last word' });
  await hook.hears('The last word');
  expect(hook.requests.map(({ body }) => body.type)).toContain('session.recap');
  expect(hook.requests.filter(({ raw }) => LEAK.test(raw) || raw.includes(ON_A_SHEET))).toEqual([]);
});

test('without a token, all of /v1 is closed', async () => {
  const answers = await walk(null, () => true);
  expect(answers.filter(({ url, status }) => url.includes(' /v1/') && status !== 401)).toEqual([]);
  expect(answers.filter(({ text }) => LEAK.test(text))).toEqual([]);
});
