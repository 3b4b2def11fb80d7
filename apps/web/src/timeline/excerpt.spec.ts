import { soughtIn } from '#i18n';
import { piecesOf } from './excerpt.js';

const marked = (text: string, query: string, isCut = false) =>
  piecesOf(text, soughtIn(query), isCut)
    .map((piece) => (piece.isMatch ? `[${piece.text}]` : piece.text))
    .join('');

test('a match is marked in the text as it was written', () => {
  expect(marked('Œil 🐉 in Łódź,\n cafe\u0301 key', 'lodz oei "cafe key"')).toBe(
    '[Œi]l 🐉 in [Łódź], [cafe\u0301 key]',
  );
});

test('an excerpt keeps the surroundings of each word', () => {
  const [long, near] = ['x'.repeat(200), 'x'.repeat(50)];
  expect(marked(`${long}Toni${long}key${long}`, 'key toni', true)).toBe(`…${near}[Toni]${near}…${near}[key]${near}…`);
});
