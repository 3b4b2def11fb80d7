import { CharacterId, kit, listed, type Play, refuse } from '#ruleset';
import { msg } from '../../locales/index.js';

// Who is on stage matters to screens and not to the rules, so these events change no state: a read model follows them.

const { rule, event } = kit();

class Npcs {
  @CharacterId({ list: { min: 1, unique: true } }) characters!: string[];
}

function checkNpcs(play: Play, { characters }: Npcs): void {
  const hero = characters.map((id) => play.character(id)).find(({ kind }) => kind === 'pc');
  if (!hero) return;
  refuse('not-an-npc', [], msg('{hero} is a player character, and is always on stage.', { hero: hero.name }));
}

export const calledOnStage = event({
  type: 'CalledOnStage',
  data: Npcs,
  words: ({ characters }, { name }) =>
    msg('{who} {count, plural, one {comes} other {come}} on stage.', {
      who: listed(characters.map(name)),
      count: characters.length,
    }),
});

export const sentOffStage = event({
  type: 'SentOffStage',
  data: Npcs,
  words: ({ characters }, { name }) =>
    msg('{who} {count, plural, one {leaves} other {leave}} the stage.', {
      who: listed(characters.map(name)),
      count: characters.length,
    }),
});

export const callOnStage = rule({
  type: 'CallOnStage',
  label: msg('Call on stage'),
  data: Npcs,
  decide(play, data) {
    checkNpcs(play, data);
    return [calledOnStage(data)];
  },
});

export const sendOffStage = rule({
  type: 'SendOffStage',
  label: msg('Send off stage'),
  data: Npcs,
  decide(play, data) {
    checkNpcs(play, data);
    return [sentOffStage(data)];
  },
});
