import { describeInBrowser, visit } from '#testing/browser';
import { campaignOn, OWNER_TOKEN, serve, type Server } from '#testing/server';
import { aim, button, card, go, inspect, latest, odds, outcome, panel } from '#testing/table-screen';

const GAMES = [
  { ruleset: 'symbaroum', attack: /bare hands/ },
  { ruleset: 'dimensioni', attack: /Sword/ },
  { ruleset: 'principiantes', attack: 'Exchange blows' },
  { ruleset: 'savage-worlds', attack: 'Unarmed' },
];

describeInBrowser('each game, from its own description', () => {
  let server: Server;
  let catalogue: any[];
  beforeAll(async () => {
    server = await serve();
    catalogue = (await server.call('GET', '/v1/rulesets')).body.items;
  });

  it.each(GAMES)(
    '$ruleset: a character is created and a round is fought without "More"',
    async ({ ruleset, attack }) => {
      const campaign = await campaignOn(server, { ruleset });
      const { actions } = catalogue.find(({ id }) => id === ruleset);
      const labelOf = (kind: string) => actions.find((action) => action.kind === kind)?.label.en;
      const page = await visit(server, OWNER_TOKEN, `/c/${campaign.id}/table`);

      await page.getByRole('link', { name: 'New character' }).click();
      await page.getByLabel('Name', { exact: true }).first().fill('Ada');
      await inspect(page, `${ruleset}-new-character`);
      await button(page, 'Create the character').click();

      await button(page, 'Add NPCs').click();
      await page.getByLabel('Name', { exact: true }).first().fill('Bandit');
      await page.getByLabel('How many', { exact: true }).fill('2');
      await inspect(page, `${ruleset}-add-npcs`);
      await button(page, 'Create all 2').click();
      await card(page, 'Bandit 2').waitFor();

      await button(page, labelOf('startScene')).click();
      if (actions.some(({ kind, target }) => kind === 'startScene' && target)) await button(page, 'Tick all').click();
      if (actions.some(({ kind, target, ask }) => kind === 'startScene' && (target ?? ask))) await go(page);
      await page.getByText('Round 1', { exact: true }).waitFor();

      await aim(page, 'Ada', attack, 'Bandit 1');
      await odds(page).waitFor();
      await inspect(page, `${ruleset}-attack`);
      await go(page);
      expect(await outcome(page)).toContain('Bandit 1');
      await aim(page, 'Bandit 2', attack, 'Ada');
      await go(page);
      expect(await outcome(page)).toContain('Bandit 2');
      await inspect(page, `${ruleset}-outcome`);

      if (labelOf('nextRound')) {
        await button(page, labelOf('nextRound')).click();
        await page.getByText('Round 2', { exact: true }).waitFor();
      }
      await button(page, labelOf('endScene')).click();
      await button(page, labelOf('startScene')).waitFor();
      expect((await campaign.all('/timeline?event=AttackResolved')).length).toBe(2);
      expect(await latest(page).innerText()).toContain('Ada');
    },
  );

  it('savage-worlds: real cards are dealt to whom the screen says', async () => {
    const { newCharacter } = catalogue.find(({ id }) => id === 'savage-worlds').layout;
    const cast = ['Ada', 'Bo'].map((name) => ({ ...newCharacter, name }));
    const campaign = await campaignOn(server, { ruleset: 'savage-worlds', cast });
    const page = await visit(server, OWNER_TOKEN, `/c/${campaign.id}/table`);
    await button(page, 'Real dice').click();
    await button(page, 'Start a fight').click();
    await go(page);
    await page.getByRole('dialog').getByText('in this order: Ada and Bo').waitFor();
    await button(page, '3♣').click();
    await inspect(page, 'real-cards');
    await button(page, 'K♥').click();
    await card(page, 'Bo').getByText('K♥').waitFor();
    expect(await page.locator('.combatant h3').allInnerTexts()).toEqual(['Bo', 'Ada']);
  });

  it.each(['dispari', ...GAMES.map(({ ruleset }) => ruleset)])(
    '%s: each of its commands has a form in words',
    async (ruleset) => {
      const { commands, layout } = catalogue.find(({ id }) => id === ruleset);
      const campaign = await campaignOn(server, { ruleset, cast: [{ ...layout.newCharacter, name: 'Ada' }] });
      const page = await visit(server, OWNER_TOKEN, `/c/${campaign.id}/table`);
      await button(page, 'Ada').click();
      for (const { label, group, type } of commands) {
        if (group !== 'game' || type === 'CreateCharacter') continue;
        await page.locator('.table-tools').getByText('More').dispatchEvent('click');
        await page.locator('.commands').getByText(label.en, { exact: true }).dispatchEvent('click');
        await panel(page).locator('h2', { hasText: label.en }).waitFor();
        const fields = await page.locator('.composer-fields').innerText();
        expect(fields).not.toMatch(/undefined|\[object|Unsupported|\b[a-z]+[A-Z][a-z]+/);
      }
    },
  );
});
