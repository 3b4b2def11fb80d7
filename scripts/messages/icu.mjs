// What can be wrong with a message or with its translation.
import { parse, TYPE } from '@formatjs/icu-messageformat-parser';

const elementsOf = (ast) =>
  ast.flatMap((element) => [
    element,
    ...Object.values(element.options ?? {}).flatMap(({ value }) => elementsOf(value)),
  ]);

const read = (text) => elementsOf(parse(text, { ignoreTag: true }));
const isParameter = ({ type }) => type !== TYPE.literal && type !== TYPE.pound;
const namesOf = (elements) => elements.filter(isParameter).map(({ value }) => value);
const without = (these, those) => [...new Set(these)].filter((each) => !those.includes(each));

/** A language must have the plural forms that it uses for everyday counts, and no form that it lacks. */
function pluralFaults({ value, options, pluralType }, locale) {
  const rules = new Intl.PluralRules(locale, { type: pluralType });
  const counts = Array.from({ length: 200 }, (_, count) => count).filter((count) => !options[`=${count}`]);
  const forms = Object.keys(options).filter((form) => !form.startsWith('='));
  const needed = counts.map((count) => rules.select(count));
  return [
    ...without(needed, forms).map((form) => `the plural of {${value}} lacks the form "${form}"`),
    ...without(forms, rules.resolvedOptions().pluralCategories).map(
      (form) => `"${form}" is no plural form in ${locale}`,
    ),
  ];
}

/** `compare` is given the elements of a text that parses. */
function faultsOf(text, locale, compare) {
  if (/(?<!')'\{\w+[,}]/.test(text)) return ["an apostrophe before a brace hides the parameter: write ’ in place of '"];
  let elements;
  try {
    elements = read(text);
  } catch (error) {
    return [`it is not a valid ICU message (${error.message})`];
  }
  const plurals = elements.filter(({ type }) => type === TYPE.plural);
  return [...plurals.flatMap((plural) => pluralFaults(plural, locale)), ...compare(elements)];
}

/** `given` has the names of the values that the call passes. */
export function englishFaults(english, given) {
  return faultsOf(english, 'en', (elements) => [
    ...without(namesOf(elements), given).map((name) => `no value is given for {${name}}`),
    ...without(given, namesOf(elements)).map((name) => `the value ${name} is not used`),
  ]);
}

export function translationFaults(english, translation, locale) {
  const source = read(english);
  const choices = (elements) =>
    elements
      .filter(({ type }) => type === TYPE.select)
      .flatMap(({ value, options }) => Object.keys(options).map((option) => `"${option}" of {${value}}`));
  return faultsOf(translation, locale, (elements) => [
    ...without(namesOf(source), namesOf(elements)).map((name) => `it lacks {${name}}`),
    ...without(namesOf(elements), namesOf(source)).map((name) => `the English has no {${name}}`),
    ...without(choices(source), choices(elements)).map((choice) => `it lacks the choice ${choice}`),
  ]);
}

/** True of "{name}: {sum}", which needs no translator. */
export function isWordless(english) {
  return read(english).every(({ type, value }) => type !== TYPE.literal || !/\p{L}/u.test(value));
}
