import './notes.css';
import { type ReactNode, useEffect, useState } from 'react';
import type { EntryView } from '#api';
import { Linked } from '../lore/lore-link.js';
import { classes } from '../ui/index.js';
import type { Decorate, Markdown } from './markdown.js';

export type { Decorate };

/** Signs that Markdown may read. A text with none, as most are, needs no parser. */
const MARKUP = /[*_`[<\\]|^\s*(?:[#>+=~-]|\d+[.)]\s)/m;

/** Lists or quotations nested deeper than anyone writes, which would exhaust the parser's stack. */
const TOO_DEEP = /^(?:[ \t]*(?:>|[-+*][ \t]|\d{1,9}[.)][ \t])){20}|[*_[]{200}/m;

type Parser = { Markdown: typeof Markdown };

let loaded: Parser | undefined;

function useMarkdown(isNeeded: boolean): Parser | undefined {
  const [parser, setParser] = useState(loaded);
  useEffect(() => {
    if (!isNeeded) return;
    import('./markdown.js').then(
      (module) => setParser((loaded = module)),
      // Offline, the note stays as it was typed.
      () => undefined,
    );
  }, [isNeeded]);
  return isNeeded ? parser : undefined;
}

export interface NoteTextProps {
  text: string;
  /** Called for each run of text outside links and code. */
  decorate?: Decorate;
  className?: string;
  /** The entry that it is from, whose dismissed links are left out. */
  entry?: Pick<EntryView, 'seq' | 'place'> & Partial<EntryView>;
}

/** What somebody wrote, as Markdown with its lines kept and its names linked. It never runs HTML or fetches a picture. */
export function NoteText({ text, decorate, className, entry }: NoteTextProps): ReactNode {
  const parser = useMarkdown(MARKUP.test(text) && !TOO_DEEP.test(text));
  const linked: Decorate = (run) => <Linked text={run} entry={entry} decorate={decorate} />;
  return (
    <div className={classes('note-text', className, entry?.secret && !entry.revealed && 'unseen')}>
      {parser ? <parser.Markdown text={text} decorate={linked} /> : <p className="prose">{linked(text)}</p>}
    </div>
  );
}
