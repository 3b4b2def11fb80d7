import { IANAZone } from 'luxon';
import { AnyObject, check, defaultsOf, didYouMean, Id, idFromName, type JsonObject, malformed, Name } from '#ruleset';
import { checkNesting } from '../engine/command-request.js';
import { msg } from '../locales/index.js';
import type { Founding } from '../state/founding.js';
import type { GameDefinition } from '../state/game-definition.js';
import type { GameRegistry } from './game-registry.js';
import { checkCoins } from './settings/coins.js';

export class NewCampaign {
  @Id({ optional: true, description: 'Made from the name when left out.' }) id?: string;
  @Name() name!: string;
  @Name() ruleset!: string;
  @AnyObject({ optional: true, description: "As in the rule set's settings schema." }) settings?: JsonObject;
  @Name({ default: 'UTC', description: 'An IANA name, such as Europe/Rome.' }) timeZone?: string;
}

/** Validates a request for a campaign, and fills in all that entry 1 must hold. */
export function readFounding(
  games: GameRegistry,
  body: unknown,
  path = '',
): { definition: GameDefinition; founding: Founding } {
  checkNesting(body);
  const at = (field: string): string => (path ? `${path}.${field}` : field);
  const {
    name,
    id = idFromName(name, 'campaign'),
    ruleset,
    settings = {},
    timeZone = 'UTC',
  } = check(NewCampaign, body, path);
  const definition = games.find(ruleset);
  if (!definition) {
    const known = games.definitions.map(({ ruleSet }) => ruleSet.id);
    const hint = didYouMean(ruleset, known);
    malformed(
      at('ruleset'),
      msg('There is no ruleset {ruleset}{hint} The rule sets are {known}.', { ruleset, hint, known: known.join(', ') }),
    );
  }
  if (!IANAZone.isValidZone(timeZone)) {
    malformed(
      at('timeZone'),
      msg('{field} must be a time zone such as Europe/Rome, not {timeZone}.', { field: at('timeZone'), timeZone }),
    );
  }
  const { ruleSet } = definition;
  const given = check(ruleSet.settings, settings, at('settings'));
  checkCoins(given, at('settings'));
  return {
    definition,
    founding: {
      id,
      name,
      ruleset,
      timeZone,
      settings: { ...defaultsOf(ruleSet.settings), ...(ruleSet.settle?.(given, undefined, at('settings')) ?? given) },
    },
  };
}
