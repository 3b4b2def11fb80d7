import { csvOf, type CsvStyle } from './csv.js';

async function csv(values: (string | number | boolean | null)[], style?: CsvStyle) {
  async function* pages() {
    yield values.map((value) => ({ n: 1, value }));
  }
  let text = '';
  for await (const part of csvOf(['n', 'value'], pages(), style)) text += part;
  return text;
}

test('an empty report is a byte order mark and a header', async () => {
  expect(await csv([])).toBe('\uFEFFn,value\r\n');
});

test.each([
  ['=1+1', "'=1+1"],
  ['+39 055', "'+39 055"],
  ['-5', "'-5"],
  ['@home', "'@home"],
  ['\tx', `"'\tx"`],
  ['\rx', `"'\rx"`],
  ['two\nlines', '"two\nlines"'],
  ['a;=1', '"a;=1"'],
  ['Niccolò "il Rosso"', '"Niccolò ""il Rosso"""'],
  [-5, '-5'],
  [false, 'false'],
  [null, ''],
])('%j is written as %j', async (value, cell) => {
  expect(await csv([value])).toBe(`\uFEFFn,value\r\n1,${cell}\r\n`);
});

test('semicolons and decimal commas can be asked for', async () => {
  expect(await csv([-3.5, 'a,=1', '3.5'], { separator: 'semicolon', decimal: 'comma' })).toBe(
    '\uFEFFn;value\r\n1;-3,5\r\n1;"a,=1"\r\n1;3.5\r\n',
  );
});
