import {
  type GameDefinition,
  campaignCreated,
  CREATE_CAMPAIGN,
  Founding,
  knowsVersion,
  mayFound,
  readFounding,
  type GameRegistry,
} from '#campaign';
import type { Entry } from '#ledger';
import { isSame, check, excerpt, Refusal } from '#ruleset';
import type { Fault } from './findings.js';
import { msg } from './locales/index.js';

export const NOT_A_FOUNDING: Fault = {
  kind: 'rules',
  words: msg('Entry 1 is not the founding of a campaign as Libro Mastro writes it.'),
};

/** The rules that entry 1 founds the campaign `id` on, or what is wrong with it. */
export function definitionFoundedBy({ body }: Entry, id: string, games: GameRegistry): GameDefinition | Fault {
  const { command, events, actor, rolls, secret, waive, rules } = body;
  if (command.type !== CREATE_CAMPAIGN || !mayFound(actor) || rolls.length > 0 || secret || waive !== undefined)
    return NOT_A_FOUNDING;
  try {
    const founding = check(Founding, command.data);
    const definition = games.find(founding.ruleset);
    if (!isSame([campaignCreated(founding)], events)) return NOT_A_FOUNDING;
    if (founding.id !== id) return otherCampaign(id, founding.id);
    if (!definition) return unknownGame(founding.ruleset);
    if (knowsVersion(definition.ruleSet, rules)) readFounding(games, founding);
    return definition;
  } catch (error) {
    if (error instanceof Refusal || error instanceof RangeError) return NOT_A_FOUNDING;
    throw error;
  }
}

function otherCampaign(claimed: string, founded: string): Fault {
  return {
    kind: 'wrong-head',
    words: msg(
      'The record says that it is the campaign {claimed}, but entry 1 founds {founded}. A campaign’s id cannot be changed.',
      { claimed, founded },
    ),
  };
}

function unknownGame(ruleset: string): Fault {
  return {
    kind: 'newer-format',
    words: msg(
      'The campaign is played with the rule set {ruleset}, which this Libro Mastro does not have. A newer one may: upgrade it.',
      { ruleset: excerpt(ruleset) },
    ),
  };
}
