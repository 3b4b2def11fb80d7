/** The book's whole look. It names only fonts that computers already have, since the file fetches nothing. */
export const STYLE = `
:root { --ink: #241d17; --soft: #655a4d; --red: #962028; --rule: #cfc2a8; }
* { box-sizing: border-box; }
body { margin: 0; background: #f5efe3; color: var(--ink); overflow-wrap: anywhere;
  font: 1.125rem/1.55 'Iowan Old Style', 'Palatino Linotype', Palatino, P052, Charter, Georgia, 'Liberation Serif', serif; }
main { max-width: 46rem; margin: auto; padding: 1rem clamp(1rem, 7vw, 4.5rem) 4rem; background: #fffcf5; }
p { margin: 0 0 .7em; white-space: pre-line; orphans: 2; widows: 2; }
pre { white-space: pre-wrap; }
a { color: var(--red); text-decoration: none; }
h1, h2, h3 { margin: 0; font-weight: 400; line-height: 1.2; break-after: avoid; }
h2 { font-size: 1.9em; text-align: center; }
h3 { margin: 1.4em 0 .5em; color: var(--red); font-size: 1.2em; }
blockquote { margin: .7em 1.5em; font-style: italic; }
.title-page { display: flex; flex-direction: column; justify-content: center; min-height: 80vh; margin: 2rem 0;
  padding: 2em; border: 4px double var(--red); text-align: center; }
h1 { font-size: 2.7em; }
h1::after, .chapter > header::after { content: ''; display: block; width: 4rem; margin: 1.3rem auto; border-top: 1px solid var(--red); }
.line, .date, .aliases { color: var(--soft); font-style: italic; }
.warning { margin-top: 2em; color: var(--red); }
.eyebrow, .mark { color: var(--red); font-size: .72em; letter-spacing: .14em; text-transform: uppercase; }
nav, .chapter { margin-top: 4.5rem; }
nav ol { padding: 0; list-style: none; }
nav a { display: flex; flex-wrap: wrap; align-items: baseline; gap: 0 1em; padding: .35em 0; border-bottom: 1px dotted var(--rule); color: inherit; }
nav .name { flex: 1 0 8em; }
nav .date { font-size: .85em; }
.chapter > header { text-align: center; break-inside: avoid; break-after: avoid; }
.chapter > header p { margin: .4em 0; }
.interlude h2 { margin: 2em 0 .8em; color: var(--soft); font-size: 1.15em; font-style: italic; }
.summary { margin: 0 1.5em 1.6em; font-size: 1.05em; font-style: italic; }
:is(header, .summary) + .note > p:first-child:not(.mark, .heading)::first-letter { initial-letter: 2; margin-right: .3em; color: var(--red); }
:is(header, .summary) + .note { display: flow-root; }
.appears:not(:empty)::before { content: '· '; color: var(--soft); }
.heading { margin-top: 1em; font-weight: 700; break-after: avoid; }
.deed { margin-bottom: .7em; break-inside: avoid; }
.deed p, .mark { margin: 0; }
.mark { break-after: avoid; }
.fact, .dice, .toll { color: var(--soft); font-size: .85em; }
.dice { font-style: italic; }
.speaker { font-variant: small-caps; }
.starred, .secret { padding-left: .8em; border-left: 2px solid #b98a1e; }
.secret { border-color: #4c3f8f; }
.secret .mark { color: #4c3f8f; }
.fight { margin: 1.2em 0; padding: .7em 1em .2em; border-block: 1px solid var(--rule); background: #9620280a; }
.fight h3 { margin: 0 0 .6em; font-size: .72em; }
.toll { font-style: italic; break-before: avoid; }
.cast { columns: 15em; gap: 2em; font-size: .9em; }
.entry { margin-bottom: .5em; break-inside: avoid; }
.entry p { margin: 0; }
.sheet { break-inside: avoid; }
.sheet h3 { padding-bottom: .2em; border-bottom: 3px double var(--rule); }
.sheet dl { display: grid; grid-template-columns: 8em 1fr; gap: .2em 1em; margin: 0; font-size: .85em; }
.sheet dt { color: var(--soft); font-style: italic; }
.sheet dd { margin: 0; }
#receipt { text-align: center; }
.receipt { font: .75em monospace; }
@page { margin: 22mm 26mm; @bottom-center { content: counter(page); color: #655a4d; font: 9pt Georgia, serif; } }
@page :first { @bottom-center { content: none; } }
@media print {
  body, main { max-width: none; padding: 0; background: none; }
  body { font-size: 11.5pt; }
  .title-page { min-height: 225mm; margin: 0; break-after: page; }
  nav, .chapter { margin-top: 0; padding-top: 8mm; }
  .chapter { break-before: page; }
  #receipt { margin-top: 10mm; break-before: auto; break-inside: avoid; }
}
`;
