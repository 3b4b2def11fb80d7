import type { Passage } from '#projections';

/** A part of the book that the contents list. */
export interface Heading {
  id: string;
  /** Over the title: "Session 3". */
  eyebrow?: string;
  title: string;
  date?: string;
}

export interface TitlePage {
  language: string;
  title: string;
  lines: string[];
  warning?: string;
}

export interface CastEntry {
  name: string;
  aliases?: string;
  /** Markdown. */
  texts: string[];
  /** Runs of sessions, such as "3–7", each with the id of its first chapter. */
  appears: { id: string; text: string }[];
}

/** A file format. Every text comes as users typed it, and making it safe is the layout's job. */
export interface Layout {
  open(page: TitlePage): string;
  contents(title: string, headings: readonly Heading[]): string;
  /** Without a heading's `id`, it is an interlude, which takes no page of its own. */
  begin(heading: Heading): string;
  summary(markdown: string): string;
  /** `marks` are in the reader's language: "secret", "added later". */
  passage(passage: Passage, marks: readonly string[], fight: string): string;
  beginCast(title: string): string;
  castEntry(entry: CastEntry): string;
  endCast(): string;
  sheet(name: string, parts: readonly [label: string, text: string][]): string;
  receipt(explanation: string, receipt: string): string;
  end(): string;
  close(): string;
}

/** The file may be read in a terminal, which would obey control characters. */
export const withoutControls = (text: string): string =>
  text.replace(/\r\n?/g, '\n').replace(/(?![\n\t])\p{Cc}/gu, '\uFFFD');
