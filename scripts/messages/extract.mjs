// Finds the messages in the source. A message belongs to the catalogue whose `msg` its file imports.
import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { posix } from 'node:path';

// `import` would first scan all of TypeScript for its exports, which doubles this script's time.
const ts = createRequire(import.meta.url)('typescript');

const IMPORT = /^import \{ msg \} from '(\.[^']*\/locales)\/index\.js';/m;
/** `t` is the web app's `useMessages(msg)`. */
const CALLEE = /^(msg|t)(\.as)?$/;

/** `t` also takes `Words`, which are no message of this file's. */
const isWords = (node) =>
  ts.isConditionalExpression(node)
    ? isWords(node.whenTrue)
    : !ts.isStringLiteralLike(node) && !ts.isTemplateExpression(node);

/** Every file of the apps and the libraries. */
export function allFiles() {
  return ['apps', 'libs']
    .flatMap((top) => readdirSync(top, { recursive: true }).map((path) => `${top}/${path.replaceAll('\\', '/')}`))
    .filter((path) => !path.includes('/node_modules/'))
    .sort();
}

/** The languages that have catalogues: all that `LOCALE_DETAILS` lists but English. */
export function translatedLocales() {
  const text = readFileSync('libs/i18n/src/locales.ts', 'utf8');
  return [...text.matchAll(/^ {2}(\w+): \{ name:/gm)].map(([, locale]) => locale).filter((locale) => locale !== 'en');
}

/** The calls of `msg` in one file. `english` is missing where it is not a literal, and `given` where the values are not. */
function callsIn(path, text) {
  const [file, calls] = [ts.createSourceFile(path, text, ts.ScriptTarget.Latest), []];
  const literal = (node) => (node && ts.isStringLiteralLike(node) ? node.text : undefined);
  const namesIn = (node) =>
    ts.isObjectLiteralExpression(node) && node.properties.every(({ name }) => name?.text)
      ? node.properties.map(({ name }) => name.text)
      : undefined;

  (function visit(node) {
    const [, callee, hasContext] = (ts.isCallExpression(node) && CALLEE.exec(node.expression.getText(file))) || [];
    if (callee && !(callee === 't' && !hasContext && isWords(node.arguments[0]))) {
      const context = hasContext ? literal(node.arguments[0]) : '';
      const [english, values] = node.arguments.slice(hasContext ? 1 : 0);
      const place = `${path}:${file.getLineAndCharacterOfPosition(node.getStart(file)).line + 1}`;
      calls.push({ place, context, english: literal(english), given: values ? namesIn(values) : [] });
    }
    ts.forEachChild(node, visit);
  })(file);
  return calls;
}

/** Every call of `msg`, with the `folder` of its catalogue. */
export function extract(files) {
  return files
    .filter((path) => /(?<!\.spec)\.tsx?$/.test(path))
    .flatMap((path) => {
      const text = readFileSync(path, 'utf8');
      if (!/\bmsg[().]/.test(text) || path.includes('/i18n/')) return [];
      const from = IMPORT.exec(text)?.[1];
      return callsIn(path, text).map((call) => ({ ...call, folder: from && posix.join(posix.dirname(path), from) }));
    });
}
