import type { Page } from 'playwright-core';
import { type Locale, LOCALES } from '#i18n';
import { describeInBrowser, screenshot, visit } from '#testing/browser';
import { englishFinder, translator, withFixedDice } from '#testing/languages';
import { IN_FULL } from '#testing/in-full';
import { campaignOn, OWNER_TOKEN, serve, type Server } from '#testing/server';
import { aim, button, card, go, inspect, outcome, panel } from '#testing/table-screen';

type Say = ReturnType<typeof translator>;

const row = (page: Page, say: Say, list: string) => page.getByRole('group', { name: `${say(list)} 1`, exact: true });
const nameIn = (within: Pick<Page, 'getByLabel'>, say: Say) => within.getByLabel(say('Name'), { exact: true }).first();

/** Types a name that the rules look up, as a player of that language would. */
const typeSkill = (names: Record<Locale, string>) => async (page: Page, say: Say, language: Locale) => {
  await nameIn(row(page, say, 'Skills'), say).fill(names[language]);
  await row(page, say, 'Skills').getByText(say('The rules act on this name.'), { exact: true }).waitFor();
};

async function givePreciseWeapon(page: Page, say: Say) {
  await button(page, say('Add to {list}', { list: say('Equipment') })).click();
  const item = row(page, say, 'Equipment');
  await nameIn(item, say).fill('Durlindana');
  await item.getByText(say('Weapon'), { exact: true }).click();
  await button(item, say('Add to {list}', { list: say('Qualities') }))
    .first()
    .click();
  await item.locator('input[list]').nth(1).fill(say('Precise').toUpperCase());
}

const GAMES = [
  { ruleset: 'dispari', creature: 'Tiger' },
  { ruleset: 'symbaroum', equip: givePreciseWeapon },
  { ruleset: 'dimensioni', equip: typeSkill({ en: 'dodge', it: 'schivare', es: 'ESQUIVAR' }) },
  { ruleset: 'principiantes' },
  { ruleset: 'savage-worlds', equip: typeSkill({ en: 'fighting', it: 'Combattere', es: 'pelear' }) },
];

/** A short run plays every game in English, and one in each other language. */
const TRANSLATED: Record<string, Locale[]> = { symbaroum: ['it'], 'savage-worlds': ['es'] };
const otherLanguagesOf = (ruleset: string) =>
  IN_FULL ? LOCALES.filter((language) => language !== 'en') : (TRANSLATED[ruleset] ?? []);

function numbersIn(value: unknown): number[] {
  if (typeof value === 'number') return [value];
  return typeof value === 'object' && value ? Object.values(value).flatMap(numbersIn) : [];
}

/** The other screens that have a game's own words. */
const SCREENS = ['sheets', 'manage/settings'];

describeInBrowser('each game, from its own description', () => {
  let server: Server;
  let catalogue: any[];
  beforeAll(async () => {
    server = await serve();
    catalogue = (await server.call('GET', '/v1/rulesets')).body.items;
  });

  const englishIn = (language: Locale) =>
    englishFinder(
      language,
      catalogue.flatMap(({ layout }) => layout.names ?? []),
    );

  /** Creates a character and two NPCs, and fights a round. Gives the figures that came of it, and any English seen. */
  async function fight({ ruleset, equip, creature }: (typeof GAMES)[number], language: Locale) {
    const [say, campaign] = [translator(language), await campaignOn(server, { ruleset, name: 'Roncisvalle' })];
    const { actions } = catalogue.find(({ id }) => id === ruleset);
    const labelOf = (kind: string) => actions.find((action) => action.kind === kind)?.label[language];
    const blows = actions.filter(({ command }) => command === 'MeleeAttack').map(({ label }) => label[language]);
    const attack = new RegExp(blows.map((label) => label.replace(/[()]/g, '\\$&')).join('|'));
    const page = await visit(server, OWNER_TOKEN, `/c/${campaign.id}/table`, { locale: language });
    await withFixedDice(page);
    const [findEnglish, english] = [englishIn(language), []];
    const look = async (name: string) => {
      if (language === 'en') return inspect(page, `${ruleset}-${name}`);
      await screenshot(page, `${ruleset}-${name}-${language}`);
      english.push(...(await findEnglish(page)));
    };

    await page.getByRole('link', { name: say('New character') }).click();
    await nameIn(page, say).fill('Ada');
    await equip?.(page, say, language);
    await look('new-character');
    await button(page, say('Create the character')).click();

    await button(page, say('Add NPCs')).click();
    const foe = creature ? say(creature) : 'Gano';
    if (creature) await panel(page).getByText(foe, { exact: true }).click();
    else await nameIn(page, say).fill(foe);
    await page.getByLabel(say('How many'), { exact: true }).fill('2');
    await look('add-npcs');
    await (creature ? go(page) : button(page, say('Create all {count}', { count: 2 })).click());
    await card(page, `${foe} 2`).waitFor();

    await button(page, labelOf('startScene')).click();
    const start = actions.find(({ kind }) => kind === 'startScene');
    if (start.target) await button(page, say('Tick all')).click();
    if (start.target ?? start.ask) await go(page);
    await page.getByText(say('Round {round}', { round: 1 }), { exact: true }).waitFor();

    await aim(page, 'Ada', attack, `${foe} 1`);
    const chances = await page.getByRole('group', { name: say('The odds') }).innerText();
    await look('attack');
    await go(page);
    expect(await outcome(page)).toContain(`${foe} 1`);
    await aim(page, `${foe} 2`, attack, 'Ada');
    await go(page);
    expect(await outcome(page)).toContain(`${foe} 2`);
    await look('outcome');

    if (labelOf('nextRound')) {
      await button(page, labelOf('nextRound')).click();
      await page.getByText(say('Round {round}', { round: 2 }), { exact: true }).waitFor();
    }
    // The feed can show the new round before the command is answered.
    await button(page, labelOf('endScene')).and(page.locator(':not([aria-busy=true])')).click();
    await button(page, labelOf('startScene')).waitFor();
    const attacks = await campaign.all('/timeline?event=AttackResolved');
    expect(attacks.length).toBe(2);
    expect(await page.getByRole('list', { name: say('Latest entries') }).innerText()).toContain('Ada');

    for (const screen of language === 'en' ? [] : [...SCREENS, `entries/${attacks[1].seq}`]) {
      await page.evaluate(
        `history.pushState(null, '', '/c/${campaign.id}/${screen}'); dispatchEvent(new PopStateEvent('popstate'))`,
      );
      await page.locator('.table-tools').waitFor({ state: 'detached' });
      await page.locator('main h1').waitFor();
      await page.getByText(say('Reading the ledger…')).first().waitFor({ state: 'detached' });
      await look(screen.replace('/', '-'));
    }
    const sheets = (await campaign.get('/characters')).items.map(numbersIn);
    await page.context().close();
    const figures = { chances: chances.match(/\d+/g), sheets, attacks: attacks.map(({ events }) => numbersIn(events)) };
    return { figures, english: [...new Set(english)] };
  }

  describe.each(GAMES)('$ruleset', (game) => {
    const others = otherLanguagesOf(game.ruleset);
    let figures: object;

    it('a character is created and a round is fought without "More"', async () => {
      ({ figures } = await fight(game, 'en'));
    });

    for (const language of others) {
      it(`the same in ${language} gives the same figures, and leaves no English on the way`, async () => {
        expect(await fight(game, language)).toEqual({ figures, english: [] });
      });
    }
  });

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

  it.each(GAMES.map(({ ruleset }) => ruleset))(
    '%s: each of its commands has a form in words, and none of them English in Spanish',
    async (ruleset) => {
      const { commands, layout } = catalogue.find(({ id }) => id === ruleset);
      const campaign = await campaignOn(server, {
        ruleset,
        name: 'Roncisvalle',
        cast: [{ ...layout.newCharacter, name: 'Ada' }],
      });
      const page = await visit(server, OWNER_TOKEN, `/c/${campaign.id}/table`, { locale: 'es' });
      const [say, findEnglish, english] = [translator('es'), englishIn('es'), []];
      await button(page, 'Ada').click();
      for (const { label, group, type } of commands) {
        if (group !== 'game' || type === 'CreateCharacter') continue;
        await page.locator('.table-tools').getByText(say('More')).dispatchEvent('click');
        await page.locator('.commands').getByText(label.es, { exact: true }).dispatchEvent('click');
        await panel(page).locator('h2', { hasText: label.es }).waitFor();
        const fields = await page.locator('.composer-fields').innerText();
        expect(fields).not.toMatch(/undefined|\[object|Unsupported|\b[a-z]+[A-Z][a-z]+/);
        english.push(...(await findEnglish(page)));
      }
      expect([...new Set(english)]).toEqual([]);
    },
  );
});
