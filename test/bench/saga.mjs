// A campaign as a real one grows: sessions of 200 entries, two new NPCs in each, and notes of some length.
import { OWNER, readCommandRequest } from '#campaign';
import { Refusal } from '#ruleset';
import { Scribe } from '#scribe';
import { Campaigns } from '../../dist/apps/mastro/src/ledger/campaigns.js';
import { attack, foundCampaign, HEROES, person, trial } from './play.mjs';

export const SESSION = 200;
/** A gift in the first session, which every later sheet of its receiver depends on. */
const GIFT = 9;
export const VOID_THE_GIFT = { type: 'VoidEntries', data: { entries: [GIFT], reason: 'Never given' } };

const PROSE = 'Fog lay on the quay while the party argued about the map, the ferryman and what they owed him. '.repeat(
  8,
);

function nextCommand({ seq, state }) {
  const [at, session] = [seq % SESSION, Math.floor(seq / SESSION)];
  const hero = HEROES[(seq >> 2) % 4];
  // One blow in eight meets an old acquaintance.
  const foe = `npc-${seq % 8 ? session : (seq * 7) % (session + 1)}-${seq % 2}`;
  if (!state.session) return { type: 'StartSession', data: { title: `Night ${session + 1}` } };
  if (seq + 1 === GIFT) return { type: 'Transfer', data: { to: [{ character: 'nora', money: 50 }] } };
  for (const id of [`npc-${session}-0`, `npc-${session}-1`]) if (!state.characters[id]) return person(id);
  if (at === SESSION - 1) return { type: 'EndSession' };
  const winded = [hero, foe].find((id) => state.characters[id].stun >= 10);
  if (winded) return { type: 'Recover', data: { character: winded, track: 'stun', periods: 8 } };
  if (at === 97) return { type: 'VoidEntries', data: { entries: [seq], reason: 'The wrong target' } };
  if (at % 10 === 5) return { type: 'AddNote', data: { text: `The lantern swings over berth ${seq}. ${PROSE}` } };
  return [attack(hero, foe), attack(foe, hero), trial(hero)][seq % 3];
}

export async function playSaga(buses, id, sessions) {
  await foundCampaign(
    buses,
    id,
    HEROES.map((each) => person(each, 'pc')),
  );
  for (let session = 1; session <= sessions; session++) {
    await buses.app.get(Scribe).write(id, async (draft) => {
      const enter = (body) => draft.enter(readCommandRequest(draft.history.definition, body), OWNER);
      while (draft.history.seq < session * SESSION) {
        await enter(nextCommand(draft.history)).catch((error) => {
          if (!(error instanceof Refusal)) throw error;
          return enter({ type: 'RollDice', data: { notation: '2d6' } });
        });
      }
    });
    await buses.app.get(Campaigns).projected(id);
  }
}

/** What a GM and the players write around such a campaign, as commands that follow entry `head`. */
export function writingsAround(sessions, head) {
  const commands = [];
  const add = (type, data) => head + commands.push({ type, data });
  for (let session = 1; session <= sessions; session++) {
    add('ChangeSession', { session, summary: PROSE.repeat(3) });
    for (const kind of ['person', 'place']) add('AddLore', { kind, name: `The ${kind} ${session}`, text: PROSE });
    for (let gift = 0; gift < 5; gift++) add('Transfer', { to: [{ character: 'nora', money: 10 }] });
    if (session % 3) continue;
    const thread = `debt-${session}`;
    add('OpenThread', { id: thread, kind: 'debt', title: `Owed at berth ${session}`, text: PROSE, amount: 10 });
    add('UpdateThread', { thread, text: PROSE, paid: 5 });
    const dispute = add('OpenDispute', { entry: (session - 1) * SESSION + 20, reason: PROSE });
    for (let comment = 0; comment < 3; comment++) add('CommentOnDispute', { dispute, text: PROSE });
  }
  return commands;
}
