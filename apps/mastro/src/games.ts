import { custom } from '#rules-custom';
import { dimensioni } from '#rules-dimensioni';
import { dispari } from '#rules-dispari';
import { principiantes } from '#rules-principiantes';
import { savageWorlds } from '#rules-savage-worlds';
import { symbaroum } from '#rules-symbaroum';
import type { RuleSet } from '#ruleset';

/** The games that this build plays. This is the only place outside their own folders that names them. */
export const GAMES: readonly RuleSet[] = [dispari, dimensioni, symbaroum, savageWorlds, principiantes, custom];
