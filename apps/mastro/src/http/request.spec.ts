import { languageOf } from './request.js';

test.each([
  [undefined, 'en'],
  ['IT', 'it'],
  ['it-CH, en', 'it'],
  ['de, it-IT;q=0.9, en;q=0.5', 'it'],
  ['it;q=0.4, en-GB;q=0.5', 'en'],
  ['it;q=0', 'en'],
  ['*, it;q=0.1', 'it'],
  [';q=,*', 'en'],
])('Accept-Language %s gives %s', (header, language) => {
  expect(languageOf({ headers: { 'accept-language': header } })).toBe(language);
});
