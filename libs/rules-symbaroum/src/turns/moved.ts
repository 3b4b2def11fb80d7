import { CharacterId, copy, FromSheet, OneCharacter, OneOf } from '#ruleset';
import { event, onCharacter } from '../game.js';
import { msg } from '../locales/index.js';
import type { Contact, Fight } from '../story.js';
import { fighterOf, involves } from './fighters.js';
import { type Movement, type MovementName, MOVEMENTS } from './movements.js';

export class Step extends OneCharacter {
  @OneOf(Object.keys(MOVEMENTS)) movement!: MovementName;
  @CharacterId({ optional: true, description: 'The enemy who is reached, passed or flanked.' }) target?: string;
  @FromSheet('items', { optional: true }) item?: string;
}

/** Puts two in melee. Those who are there already stay as they stand, unless this flanks. */
export function engage(fight: Fight, from: string, to: string, flanking = false): void {
  const isTheirs = (contact: Contact): boolean => involves(contact, from) && involves(contact, to);
  if (!flanking && fight.contacts.some(isTheirs)) return;
  fight.contacts = [...fight.contacts.filter((contact) => !isTheirs(contact)), { from, to, flanking }];
}

function reposition(fight: Fight, { position }: Movement, { character, target }: Step): void {
  if (position === 'disengage') fight.contacts = fight.contacts.filter((contact) => !involves(contact, character));
  else if (position === 'unflank') for (const contact of fight.contacts) contact.flanking &&= contact.to !== character;
  else if (position && target !== undefined) engage(fight, character, target, position === 'flank');
}

export const moved = event({
  type: 'Moved',
  data: Step,
  evolve: onCharacter((hero, transition, state) => {
    const movement = MOVEMENTS[transition.movement];
    const drawn = transition.movement === 'draw' ? hero.items.find(({ id }) => id === transition.item) : undefined;
    if (drawn) drawn.equipped = true;
    if (movement.needs === 'prone') hero.prone = false;

    const [fight, fighter] = [state.game.fight, fighterOf(state, hero.id)];
    if (!fight || !fighter) return;
    if (movement.stoppable) fighter.stood = copy(fight.contacts.filter((contact) => involves(contact, hero.id)));
    if (transition.movement === 'clearLine') fighter.clearLine = true;
    if (transition.movement === 'wait') fighter.waitingSince = fight.turn;
    reposition(fight, movement, transition);
  }),
  words({ character, movement, target }, { name }) {
    const { does, position } = MOVEMENTS[movement];
    const who = name(character);
    if (!target) return msg('{who} {does}.', { who, does });
    return position === 'engage'
      ? msg('{who} {does} up to {target}.', { who, does, target: name(target) })
      : msg('{who} {does} {target}.', { who, does, target: name(target) });
  },
});
