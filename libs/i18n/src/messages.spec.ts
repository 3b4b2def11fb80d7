import { joined, lazyWords, listed, lowerCase, messagesOf, translate } from '#i18n';

const DICE = '{who} rolls {count, plural, one {# die} other {# dice}}.';
const msg = messagesOf({
  it: [
    [DICE, '{who} tira {count, plural, one {# dado} other {# dadi}}.'],
    ['The party', 'Il gruppo'],
    ['Attack', 'Attacco'],
    ['Attack', 'Attacca', 'verb'],
  ],
});

test.each([
  [1, 'Ada rolls 1 die.', 'Ada tira 1 dado.'],
  [0, 'Ada rolls 0 dice.', 'Ada tira 0 dadi.'],
  [12000, 'Ada rolls 12000 dice.', 'Ada tira 12000 dadi.'],
])('a plural follows its count, %d', (count, en, it) => {
  expect(msg(DICE, { who: 'Ada', count })).toMatchObject({ en, it });
});

test('words among the values are put in the reader’s language', () => {
  expect(msg(DICE, { who: msg('The party'), count: 2 }).it).toBe('Il gruppo tira 2 dadi.');
});

test('a context tells equal English apart', () => {
  expect([msg('Attack').it, msg.as('verb', 'Attack').it]).toEqual(['Attacco', 'Attacca']);
});

test('a message that a language lacks is given in English', () => {
  expect(msg('Parry').it).toBe('Parry');
  expect(msg('{who} parries.', { who: 'Ada' }).it).toBe('Ada parries.');
  expect(translate({ en: 'Parry' } as any, 'it')).toBe('Parry');
});

test('users’ text stays text, whatever ICU would make of it', () => {
  const who = "<b>l'{count}</b> #";
  expect(msg(DICE, { who, count: 2 }).en).toBe(`${who} rolls 2 dice.`);
});

test('words are written once, and only in a language that is read', () => {
  const asked = [];
  const inner = lazyWords((locale) => (asked.push(locale), 'Ada'));
  const words = msg(DICE, { who: lowerCase(listed([inner])), count: 1 });
  expect(asked).toEqual([]);
  expect([words.it, words.it]).toEqual(['ada tira 1 dado.', 'ada tira 1 dado.']);
  expect(asked).toEqual(['it']);
});

test('a list is worded as it stood when it was given', () => {
  const names = ['Ada', 'Bruno'];
  const [list, line] = [listed(names), joined(names, ', ')];
  names.push('Carla');
  expect([list.it, line.it]).toEqual(['Ada e Bruno', 'Ada, Bruno']);
});

test('JSON has every language', () => {
  const sent = JSON.parse(JSON.stringify(msg(DICE, { who: 'Ada', count: 1 })));
  expect(sent).toMatchObject({ en: 'Ada rolls 1 die.', it: 'Ada tira 1 dado.' });
});
