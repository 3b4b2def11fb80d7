import { type Roll, rollOf, totalOf } from '#dice';
import { type EventType, type Game, kit, refuse, type Words } from '#ruleset';
import { msg } from '../../locales/index.js';
import type { SharedRule } from '../../state/feature.js';
import { findCharacter } from '../../state/lookups.js';
import { checkSessionExists } from '../sessions/sessions.js';
import { gmTextImported, messageImported } from './events.js';
import { type ImportedDice, ImportedMessage } from './shapes.js';

export const termsOf = ({ rolls = [] }: ImportedMessage): ImportedDice[] => rolls.flatMap(({ dice = [] }) => dice);

/** Every face counts as one die, whether it was kept, dropped, rerolled or exploded, so none of those looks like luck. */
function importedRolls(message: ImportedMessage): Roll[] {
  return termsOf(message).map(({ sides, faces, fate }, index) => {
    const name = index === 0 ? 'roll' : `roll:${index + 1}`;
    const { character } = message;
    const scoring = fate ? ({ fate } as const) : undefined;
    return rollOf(
      { name, kind: 'sum', count: faces.length, sides, character, scoring },
      faces,
      totalOf('sum', faces),
      'imported',
    );
  });
}

function checkFaces({ sides, faces, dropped = [], fate }: ImportedDice): void {
  if (faces.every((face) => face <= sides) && dropped.every((index) => index < faces.length) && (!fate || sides === 3))
    return;
  refuse('wrong-dice', [], msg('These are not the faces of dice with {sides} sides.', { sides }));
}

function importing(type: string, label: Words, imported: EventType<Game, ImportedMessage>): SharedRule {
  const rule = kit().rule({
    type,
    label,
    data: ImportedMessage,
    decide({ state }, { session, ...message }) {
      if (message.character) findCharacter(state, message.character);
      termsOf(message).forEach(checkFaces);
      if (session === undefined || session === state.session?.number) return [imported(message)];
      checkSessionExists(state, session);
      return [imported({ ...message, session })];
    },
  });
  return { ...rule, importedRolls };
}

export const importMessage = importing('ImportMessage', msg('Import chat messages'), messageImported);

export const importGmText: SharedRule = {
  ...importing('ImportGmText', msg('Import the GM’s part of a message'), gmTextImported),
  secret: () => true,
};
