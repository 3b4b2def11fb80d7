import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { englishFaults, translationFaults } from '../../scripts/messages/icu.mjs';

const DICE = '{count, plural, one {# die} other {# dice}}';

test('no message of the product is missing, unused or mismatched', () => {
  const { stderr, status } = spawnSync(process.execPath, ['scripts/messages.mjs', '--check'], { encoding: 'utf8' });
  expect({ stderr, status }).toEqual({ stderr: '', status: 0 });
});

test.each([
  ['Give {item}', 'Dai', 'it lacks {item}'],
  ['Give {item}', 'Dai {item} a {who}', 'the English has no {who}'],
  ['Give {item}', "Dai l'{item}", 'write ’'],
  ['Give {item}', 'Dai {item', 'not a valid ICU message'],
  [DICE, '{count, plural, other {# dadi}}', 'lacks the form "one"'],
  [DICE, '{count, plural, one {# dado} few {# dadi} other {# dadi}}', '"few" is no plural form'],
  ['{how, select, hit {Hit} other {Miss}}', '{how, select, colpo {Colpo} other {Mancato}}', 'the choice "hit"'],
])('%s is not translated by %s', (english, italian, fault) => {
  expect(translationFaults(english, italian, 'it')).toContainEqual(expect.stringContaining(fault));
});

test('a translation may have a plural where the English has none', () => {
  expect(translationFaults('{count} stun', '{count, plural, one {# punto} other {# punti}}', 'it')).toEqual([]);
});

test('a call gives exactly the values that its message names', () => {
  expect(englishFaults('Give {item}', ['who'])).toEqual(['no value is given for {item}', 'the value who is not used']);
});

describe('the command, in a small project', () => {
  const root = mkdtempSync(join(tmpdir(), 'messages-'));
  const read = (path: string) => readFileSync(join(root, path), 'utf8');
  function write(path: string, text: string) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text);
  }
  const source = (folder: string, code: string) =>
    write(`${folder}/code.ts`, `import { msg } from './locales/index.js';\n${code}`);
  const run = (args: string[], input = '') =>
    spawnSync(process.execPath, [resolve('scripts/messages.mjs'), ...args], { cwd: root, input, encoding: 'utf8' });

  afterAll(() => rmSync(root, { recursive: true }));

  test('lists what is missing, fills it in, follows a move, and fails its check on what is left over', () => {
    write('libs/i18n/src/locales.ts', "  en: { name: 'English' },\n  fr: { name: 'Français' },\n");
    source('apps/a', "msg('Fall'); t.as('verb', 'Fall'); t(label);");
    expect(JSON.parse(run([]).stdout)).toEqual({ Fall: { fr: '' }, 'verb::Fall': { fr: '' } });
    expect(run(['--check'])).toMatchObject({ status: 1, stderr: expect.stringContaining('"Fall" is not translated') });

    run(['--fill', '-'], JSON.stringify({ Fall: { fr: 'Chute' }, 'verb::Fall': { fr: 'Tomber' } }));
    expect(read('apps/a/locales/fr.po')).toContain('msgctxt "verb"\nmsgid "Fall"\nmsgstr "Tomber"');

    source('apps/a', "msg.as('verb', 'Fall');");
    expect(run(['--check'])).toMatchObject({ status: 1, stderr: expect.stringContaining('"Fall" is not used') });
    source('libs/b', "msg('Fall');");
    run([]);
    expect(read('libs/b/locales/index.ts')).toContain('["Fall","Chute"]');
    expect(run(['--check'])).toMatchObject({ status: 0, stderr: '' });
  });

  test('changes nothing while a message cannot be read', () => {
    source('libs/b', 'msg(`Fall ${metres}`);');
    expect(run([])).toMatchObject({ status: 1, stderr: expect.stringContaining('libs/b/code.ts:2') });
    expect(read('libs/b/locales/fr.po')).toContain('Chute');
  });
});
