import type { Problem } from '#api';
import { translate, type Words } from '#i18n';
import type { Labels } from './labels.js';
import { msg } from './locales/index.js';
import { generalPath, type Schema, schemaAt } from './schema.js';

// The server words a refusal for whoever typed the command, with ids and field paths. A form's user typed neither.

/** The path in a form of the field that a refusal names. */
export function faultyPath(problem: Pick<Problem, 'field'> | undefined): string | undefined {
  return problem?.field?.replace(/^(data|settings)\./, '');
}

const OTHER_DICE = msg('The dice that were entered are no longer the ones needed. Enter them again.');

/** By code, for refusals that can name their subject only by an id. */
const REWORDED = new Map<string, Words>([
  ['no-such-character', msg('One of these characters is not in the story. Choose again.')],
  ['no-such-item', msg('That character does not have this item. Choose again.')],
  ['id-taken', msg('There is one of that name already. Choose another name or, for an item, hand over more of it.')],
  ['nothing-to-waive', msg('No rule stands in the way, so there is nothing to allow.')],
  ['roll-not-needed', OTHER_DICE],
  ['roll-needed', OTHER_DICE],
  ['unknown-field', msg('This page is out of date. Reload it and try again.')],
]);

function wrongDice({ kind, count, sides }: NonNullable<Problem['needed']>[number]): Words {
  if (kind === 'cards')
    return msg('Give {count, plural, one {# card} other {# cards}} from those still in the deck.', { count });
  if (kind === 'sum')
    return msg('Give {count, plural, one {# face} other {# faces}} from 1 to {sides}.', { count, sides });
  return kind === 'odd'
    ? msg('Give {count, plural, one {# face} other {# faces}}, or how many came up odd.', { count })
    : msg('Give {count, plural, one {# face} other {# faces}}, with one more after each {sides}.', { count, sides });
}

/** What a field takes, where the server would say it in terms of JSON. */
function wrongValue(field: string, schema: Schema): Words | undefined {
  const { type, minimum: min, maximum: max, minItems = 0, maxItems, maxLength, format } = schema;
  if (format === 'dice') return undefined;
  if (type === 'array') {
    return msg('“{field}” takes from {minItems} to {maxItems} rows, each filled in and none twice.', {
      field,
      minItems,
      maxItems,
    });
  }
  if (schema['x-pick'] ?? schema.enum ?? schema.anyOf) return msg('Choose “{field}” from those on offer.', { field });
  if (type === 'integer') return msg('“{field}” takes a whole number from {min} to {max}.', { field, min, max });
  if (type === 'number') return msg('“{field}” takes a number from {min} to {max}.', { field, min, max });
  if (schema.pattern) return msg('“{field}” takes only small letters without accents, digits and hyphens.', { field });
  if (type === 'object') return msg('“{field}” takes whole numbers, under names that begin with a letter.', { field });
  return maxLength === undefined
    ? undefined
    : msg('“{field}” takes plain text, not blank and no longer than {maxLength} characters.', { field, maxLength });
}

function reworded(problem: Problem, labels: Labels): Words | undefined {
  const { code, detail, field, needed } = problem;
  if (code === 'wrong-dice' && needed?.[0]) return wrongDice(needed[0]);
  const path = faultyPath(problem);
  // An id is made from the name beside it.
  if (code === 'missing-field' && path)
    return msg('“{field}” is needed.', { field: labels.field(path.replace(/\bid$/, 'name')) });
  // A refusal that begins with its field comes from the check of shapes. Others are a rule's own words.
  if (!field || !path || !detail.startsWith(field) || REWORDED.has(code)) return REWORDED.get(code);
  const schema = labels.schema && schemaAt(labels.schema, path);
  return schema && wrongValue(labels.field(path), schema);
}

/** A refusal in a form's terms: a field goes by its label, and nothing by its id. */
export function inPlainWords(problem: Problem, labels: Labels): string {
  const words = reworded(problem, labels);
  if (words) return translate(words, labels.language);
  return problem.detail.replace(/\b(?:data|settings)(?:\.\w+)+/g, (path) =>
    translate(msg('“{field}”', { field: labels.field(generalPath(path).replace(/^data\./, '')) }), labels.language),
  );
}
