import type { Feature } from '../../state/feature.js';
import { diceRolled, rollDice } from './free-rolls.js';

export const freeRolls: Feature = { rules: [{ ...rollDice, sendersDice: true }], events: [diceRolled] };
