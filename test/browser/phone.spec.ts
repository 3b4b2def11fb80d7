import { CONNECTION_ERRORS, describeInBrowser, PHONE, visit } from '#testing/browser';
import { GUARD, NORA } from '#testing/cast';
import { campaignOn, OWNER_TOKEN, serve, type Server } from '#testing/server';
import { button, card, go, inspect, latest, outcome, panel, tapCard } from '#testing/table-screen';

/** Keeps every byte that the page is sent by the API, the live feed included. */
const WIRETAP = `{
  const fetchFirst = fetch;
  window.heard = '';
  window.fetch = async (...call) => {
    const response = await fetchFirst(...call);
    const tap = new WritableStream({ write: (text) => void (window.heard += text) });
    response.clone().body?.pipeThrough(new TextDecoderStream()).pipeTo(tap).catch(() => {});
    return response;
  };
}`;

describeInBrowser('a player’s phone', () => {
  let server: Server;
  beforeAll(async () => {
    server = await serve();
  });

  async function seated(options = {}) {
    const campaign = await campaignOn(server, { cast: [NORA, GUARD] });
    const player = await campaign.member('player', ['nora'], 'Anna');
    const phone = await visit(server, player.token, '/', { ...PHONE, ...options });
    await card(phone, 'Nora Valli').waitFor();
    return { campaign, phone };
  }

  it('creates a character and rolls, at 360 pixels over plain HTTP', async () => {
    const campaign = await campaignOn(server, { cast: [GUARD] });
    const player = await campaign.member('player');
    const phone = await visit(server, player.token, '/', PHONE);
    expect(await phone.evaluate('[crypto.randomUUID, crypto.subtle, navigator.clipboard].filter(Boolean).length')).toBe(
      0,
    );
    await phone.getByRole('link', { name: 'Create my character' }).tap();
    // The id that this name gives is that of an NPC of whom the player knows nothing.
    await phone.getByLabel('Name', { exact: true }).first().fill('Guard');
    await inspect(phone, 'phone-new-character');
    await button(phone, 'Create the character').tap();
    await card(phone, 'Guard').waitFor();
    await inspect(phone, 'phone-play');
    await button(panel(phone), 'Test').tap();
    await phone.getByText(/pool 4/).waitFor();
    await inspect(phone, 'phone-test');
    await go(phone);
    expect(await outcome(phone)).toContain('Guard');
    await phone.getByRole('tab', { name: 'Sheet' }).tap();
    await phone.getByText('Body (COR)').waitFor();
    await inspect(phone, 'phone-sheet');
  });

  it('shows a character as soon as the GM hands it over, and lets it attack', async () => {
    const campaign = await campaignOn(server, { cast: [NORA, GUARD] });
    await campaign.do('StartScene', { combatants: ['nora', 'guard'] });
    const player = await campaign.member('player');
    const phone = await visit(server, player.token, '/', PHONE);
    await phone.getByText('You have no character yet').waitFor();
    await campaign.call('PATCH', `/members/${player.memberId}`, { body: { characters: ['nora'] } });
    await button(panel(phone), /Knife/).tap();
    await phone.getByRole('radio', { name: 'The guard' }).check();
    expect(await panel(phone).getByRole('group', { name: 'Defender' }).count()).toBe(0);
    await go(phone);
    expect(await outcome(phone)).toContain('The guard');
  });

  it('goes on with the next character when the one in play retires', async () => {
    const campaign = await campaignOn(server, { cast: [NORA, { ...NORA, id: 'lia', name: 'Lia' }] });
    const player = await campaign.member('player', ['nora', 'lia']);
    const phone = await visit(server, player.token, '/', PHONE);
    await button(phone, 'Nora Valli').first().tap();
    await campaign.do('RetireCharacter', { character: 'nora' });
    await card(phone, 'Lia').waitFor();
    expect(await phone.getByText('You have no character yet').count()).toBe(0);
  });

  it('answers an attack with real dice, spends luck and opens a dispute', async () => {
    const { campaign, phone } = await seated();
    await campaign.do('StartScene', { combatants: ['nora', 'guard'] });
    await button(phone, 'Real dice').tap();
    await button(panel(phone), 'Test').tap();
    await panel(phone).getByLabel('Difficulty', { exact: true }).fill('3');
    await go(phone);
    await button(phone.getByRole('dialog'), '0').tap();
    expect(await outcome(phone)).toMatch(/fail/);
    await button(panel(phone), 'Roll again').tap();
    await go(phone);
    await phone.getByRole('dialog').waitFor();
    await inspect(phone, 'phone-real-dice');
    await button(phone.getByRole('dialog'), '3').tap();
    await outcome(phone);
    expect((await campaign.get('/characters/nora')).luck).toBe(0);

    await campaign.do('NextRound');
    await phone.getByRole('button', { name: 'Other pages' }).tap();
    await phone.getByRole('link', { name: 'Sheets' }).tap();
    await campaign.do('DeclareAttack', { attacker: { character: 'guard' }, target: 'nora' });
    await phone.getByText('The guard attacks Nora Valli.', { exact: true }).waitFor();
    await inspect(phone, 'phone-attacked-elsewhere');
    await phone.getByRole('link', { name: 'Answer' }).tap();
    await card(phone, 'Nora Valli').waitFor();
    await button(phone, 'Answer').waitFor();
    await phone.getByText('The guard attacks Nora Valli.', { exact: true }).waitFor();
    await inspect(phone, 'phone-attacked');
    await button(phone, 'Answer').tap();
    await go(phone);
    await button(phone.getByRole('dialog', { name: 'Defence · Nora Valli' }), '8').tap();
    await outcome(phone);
    const [answer] = await campaign.all('/timeline?event=AttackResolved');
    expect(answer.rolls.map(({ name, source }) => `${name} ${source}`).sort()).toEqual([
      'attack ledger',
      'defence table',
    ]);

    await button(phone, `Dispute entry ${answer.seq}`).tap();
    await phone.getByRole('dialog').getByRole('textbox').fill('He had dropped his club.');
    await phone.getByRole('dialog').locator('button[type=submit]').tap();
    await phone.waitForURL(/disputes\/\d+/);
    expect((await campaign.get('/disputes')).items).toMatchObject([{ entry: answer.seq, status: 'open' }]);
  });

  it('follows the GM’s window live, and is never sent a secret', async () => {
    const { campaign, phone } = await seated();
    await phone.addInitScript(WIRETAP);
    await phone.reload();
    await card(phone, 'Nora Valli').waitFor();
    const gm = await visit(server, OWNER_TOKEN, `/c/${campaign.id}/table`);
    const note = async (text: string) => {
      await gm.getByLabel('Note', { exact: true }).fill(text);
      await gm.keyboard.press('Enter');
      await latest(gm).getByText(text).waitFor();
    };
    await campaign.do('CreateCharacter', { ...GUARD, id: 'lurker', name: 'The lurker' });
    await button(gm, 'Secret').click();
    await note('The butler did it');
    await tapCard(gm, 'The lurker');
    await button(panel(gm), 'Test').click();
    await button(gm, 'Roll in secret').click();
    await outcome(gm);
    await inspect(gm, 'dispari-secret');
    await button(gm, 'Secret').click();
    await tapCard(gm, 'Nora Valli');
    await button(panel(gm), 'Damage').click();
    await panel(gm).getByRole('spinbutton').fill('7');
    await go(gm);
    await note('The door creaks');

    await latest(phone).getByText('The door creaks').waitFor();
    await card(phone, 'Nora Valli').getByText('7', { exact: true }).waitFor();
    await button(phone, 'Secret').tap();
    await button(panel(phone), 'Roll dice').tap();
    await go(phone);
    expect(await outcome(phone)).toContain('only the GM sees');
    const heard = await phone.evaluate<string>('window.heard');
    expect(heard).toContain('The door creaks');
    expect(heard).toMatch(/id: \d+\ndata: /);
    expect(heard).not.toMatch(/butler|lurker|The guard|rolls 1d6/i);
  });

  it('says when the connection drops, and catches up', async () => {
    const { campaign, phone } = await seated({ expected: CONNECTION_ERRORS });
    await phone.context().setOffline(true);
    await phone.locator('.offline').waitFor();
    await campaign.do('AddNote', { text: 'While you were away' });
    await phone.context().setOffline(false);
    await latest(phone).getByText('While you were away').waitFor();
    await phone.locator('.offline').waitFor({ state: 'detached' });
  });

  it('makes one entry of a double tap, and of a roll whose answers are lost', async () => {
    const { campaign, phone } = await seated({ expected: CONNECTION_ERRORS });
    await button(panel(phone), 'Roll dice').tap();
    await panel(phone).locator('.go').dblclick();
    await outcome(phone);
    expect(await campaign.all('/timeline?event=DiceRolled')).toHaveLength(1);

    await phone.route('**/commands', async (route) => {
      const { authorization, 'idempotency-key': key } = route.request().headers();
      const headers = { authorization, 'idempotency-key': key };
      await campaign.call('POST', '/commands', { body: route.request().postDataJSON(), headers });
      await route.abort();
    });
    await button(panel(phone), 'Test').tap();
    await go(phone);
    await button(phone, 'Try again').waitFor();
    await phone.unroute('**/commands');
    // The form also tries again by itself, so the button may be gone by now.
    await phone.evaluate(`document.querySelector('.turn [role=alert] button')?.click()`);
    await outcome(phone);
    expect(await campaign.all('/timeline?event=TestResolved')).toHaveLength(1);
  });
});
