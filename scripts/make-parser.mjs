// Turns the grammar of dice and formulas into its parser, so that nothing is compiled or evaluated at run time.
import { readFileSync, writeFileSync } from 'node:fs';
import peggy from 'peggy';

const folder = new URL('../libs/dice/src/expression/', import.meta.url);
const source = peggy.generate(readFileSync(new URL('grammar.peggy', folder), 'utf8'), {
  output: 'source',
  format: 'es',
  allowedStartRules: ['Roll', 'Formula'],
  // Without it, the time doubles with each nested bracket.
  cache: true,
});
writeFileSync(new URL('parser.js', folder), source);
