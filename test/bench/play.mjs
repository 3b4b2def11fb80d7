// Dispari as a table plays it, without end: sessions of tests, blows, rests, notes, rerolls and the odd void.
import { OWNER, readCommandRequest } from '#campaign';
import { allEvents } from '#ledger';
import { Refusal } from '#ruleset';
import { Scribe } from '#scribe';
import { CreateCampaign } from '../../dist/apps/mastro/src/campaigns/campaigns.handlers.js';
import { Campaigns } from '../../dist/apps/mastro/src/ledger/campaigns.js';

export const HEROES = ['nora', 'bruno', 'lia', 'tano'];
const FOES = Array.from({ length: 12 }, (_, index) => `foe-${index}`);
const SESSION = 150;

export const person = (id, kind = 'npc') => ({
  type: 'CreateCharacter',
  data: {
    id,
    kind,
    name: `${id[0].toUpperCase()}${id.slice(1)} of the quay`,
    characteristics: { cor: 5, des: 4, men: 3, ego: 4 },
    professions: [
      { name: 'brawler', level: 5 },
      { name: 'cook', level: 3 },
    ],
  },
});

export const CAST = [...HEROES.map((id) => person(id, 'pc')), ...FOES.map((id) => person(id))];

export const attack = (attacker, defender) => ({
  type: 'MeleeAttack',
  data: { attacker: { character: attacker, profession: 'brawler' }, defender: { character: defender } },
});
export const trial = (character) => ({
  type: 'RollTest',
  data: { character, characteristic: 'men', profession: 'cook', difficulty: 3 },
});

/** Commands that the rules accept in any order and number: bare hands never kill. */
export const steadyCommand = (n) => (n % 2 ? trial(HEROES[n % 4]) : attack(HEROES[(n >> 1) % 4], FOES[(n >> 1) % 12]));

function nextCommand({ seq, state }) {
  const [hero, foe] = [HEROES[(seq >> 2) % 4], FOES[(seq >> 2) % 12]];
  if (!state.session) return { type: 'StartSession', data: { title: `Night ${state.sessions + 1}` } };
  if (seq % SESSION === 0) return { type: 'EndSession' };
  const winded = [hero, foe].find((id) => state.characters[id].stun >= 10);
  if (winded) return { type: 'Recover', data: { character: winded, track: 'stun', periods: 8 } };
  if (seq % 97 === 0) return { type: 'VoidEntries', data: { entries: [seq - 1], reason: 'The wrong target' } };
  if (seq % 25 === 0)
    return { type: 'AddNote', data: { text: `The lantern swings over berth ${seq}` }, secret: seq % 100 === 25 };
  if (seq % 20 === 3) return { type: 'SpendLuck', data: { character: hero, use: 'reroll' } };
  return [attack(hero, foe), attack(foe, hero), trial(hero), attack(hero, foe)][seq % 4];
}

export async function foundCampaign({ app, commands, caller }, id, cast = CAST) {
  await commands.execute(new CreateCampaign(caller, { id, name: id, ruleset: 'dispari' }));
  await app.get(Scribe).write(id, async (draft) => {
    for (const body of cast) await draft.enter(readCommandRequest(draft.history.definition, body), OWNER);
  });
}

export async function playCampaign(buses, id, events) {
  await foundCampaign(buses, id);
  for (let made = 0; made < events;) {
    await buses.app.get(Scribe).write(id, async (draft) => {
      const enter = (body) => draft.enter(readCommandRequest(draft.history.definition, body), OWNER);
      for (let i = 0; i < 500 && made < events; i++) {
        const { entry } = await enter(nextCommand(draft.history)).catch((error) => {
          if (!(error instanceof Refusal)) throw error;
          return enter({ type: 'RollDice', data: { notation: '2d6' } });
        });
        made += allEvents(entry.body).length;
      }
    });
    await buses.app.get(Campaigns).projected(id);
  }
}
