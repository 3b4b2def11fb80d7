import { describeInBrowser, PHONE, visit } from '#testing/browser';
import { adrian, thug } from '#testing/dimensioni';
import { campaignOn, OWNER_TOKEN, serve } from '#testing/server';
import { button, go, inspect, outcome, panel } from '#testing/table-screen';

describeInBrowser('a fight in Dimensioni', () => {
  it('counts the weapon’s delay, and asks each defender, even against a secret attack', async () => {
    const server = await serve();
    const archer = { ...adrian, items: adrian.items.toReversed() };
    const campaign = await campaignOn(server, {
      ruleset: 'dimensioni',
      cast: [archer, thug, { ...adrian, id: 'bo', name: 'Bo' }],
    });
    await campaign.do('ApplyDamage', { character: 'bo', amount: 20 });
    const [player, onlooker] = [await campaign.member('player', ['adrian']), await campaign.member('player', ['bo'])];
    const gm = await visit(server, OWNER_TOKEN, `/c/${campaign.id}/table`);
    const phone = await visit(server, player.token, `/c/${campaign.id}/me`, PHONE);

    await button(gm, 'Roll initiative').click();
    expect(await panel(gm).getByRole('checkbox', { name: 'Bo' }).isChecked()).toBe(false);
    await panel(gm).getByRole('checkbox', { name: 'Thug' }).check();
    await panel(gm).getByRole('group', { name: 'Thug', exact: true }).waitFor();
    await inspect(gm, 'initiative-rows');
    await go(gm);
    await outcome(gm);
    const [opening] = await campaign.all('/timeline?event=RoundStarted');
    const die = opening.rolls.find(({ name }) => name === 'initiative:adrian').total;
    expect(opening.events.map(({ data }) => data)).toContainEqual(
      expect.objectContaining({ character: 'adrian', weapon: 'crossbow', result: 12 - 2 + die }),
    );

    await button(panel(phone), /^Sword/).tap();
    await panel(phone).getByText('Thug', { exact: true }).tap();
    await go(phone);
    expect(await outcome(phone)).toContain('awaits the defence');
    await button(gm, 'Answer').click();
    await panel(gm).getByRole('radio', { name: 'Parry' }).check();
    await inspect(gm, 'defence-chosen');
    await go(gm);
    await outcome(gm);
    expect(await campaign.all('/timeline?event=ParryMade')).toHaveLength(1);

    await campaign.do('CreateCharacter', { ...thug, id: 'shade', name: 'Shade' });
    const ambush = { attacker: { character: 'shade' }, target: 'adrian', weapon: 'club' };
    const { seq } = await campaign.do('DeclareAttack', ambush, undefined, { secret: true });
    await phone.getByText('Adrian is attacked.').waitFor();
    const told = await player.get('/scene');
    expect(told.pending).toMatchObject([{ entry: seq, attacker: null, target: 'adrian' }]);
    expect(JSON.stringify(told)).not.toMatch(/shade|club/i);
    expect((await onlooker.get('/scene')).pending).toEqual([]);
    await button(phone, 'Answer').tap();
    await go(phone);
    expect(await outcome(phone)).toContain('Entered in secret');
    expect((await campaign.get('/scene')).pending).toEqual([]);

    await phone.getByRole('button', { name: 'Other pages' }).tap();
    await phone.getByRole('link', { name: 'Sheets' }).tap();
    const crossbow = phone.getByRole('listitem').filter({ hasText: 'Light crossbow' }).first();
    expect(await crossbow.innerText()).toMatch(/Damage\s+1d8\s+Delay\s+-2/);
    await crossbow.scrollIntoViewIfNeeded();
    await inspect(phone, 'sheet-equipment');
  });
});
