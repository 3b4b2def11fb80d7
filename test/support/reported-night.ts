import { GUARD, hurt, NORA } from './cast.js';
import { campaignOn, type Server } from './server.js';

/** Two sessions of Dispari with a row in every report, a secret wound and a voided one. */
export async function reportedNight(server: Server) {
  const gm = await campaignOn(server, { cast: [NORA, GUARD] });
  const anna = await gm.member('player', ['nora'], 'Anna');
  await gm.do('StartSession', { title: 'The docks' }, undefined, { playedAt: '2026-03-07T20:00Z' });
  const blow = await gm.do(...hurt(3));
  const mistake = await gm.do(...hurt(4));
  await gm.do('VoidEntries', { entries: [mistake.seq], reason: 'Wrong target' });
  const secret = await gm.do(...hurt(1, 'nora', 'madness'), undefined, { secret: true });
  await anna.do('RollDice', { notation: '3d6', character: 'nora' }, { roll: [6, 6, 6] });
  await gm.do('RollTest', { character: 'nora', characteristic: 'men', profession: 'cook', difficulty: 3 }, { test: 5 });
  const opponent = { name: 'The guard', strength: 'veryStrong' };
  await gm.do('DeclareLoot', { character: 'nora', item: { id: 'horn', name: '=Horn' }, opponent });
  const awards = { 'experience:nora:cook': 3, 'loot:horn': 3, 'bonus:horn': 2 };
  await gm.do('EndSession', {}, awards, { playedAt: '2026-03-07T23:00Z', rollMissing: false });
  await gm.do('StartSession', { title: 'The hold' });
  await gm.do(...hurt(2));
  const dispute = await anna.do('OpenDispute', { entry: blow.seq, reason: 'I had cover' });
  await gm.do('EndSession');
  return { gm, anna, blow, secret, dispute };
}
