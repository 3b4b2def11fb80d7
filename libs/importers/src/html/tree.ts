import { Parser } from 'htmlparser2';

export interface Element {
  tag: string;
  attributes: Record<string, string | undefined>;
  classes: string[];
  children: (Element | string)[];
}

const MOST_DEPTH = 400;

/** HTML that is nested too deeply to walk. */
export class TooDeep extends Error {
  constructor() {
    super('HTML nested too deeply');
  }
}

export const classesIn = (attributes: Element['attributes']): string[] => attributes.class?.split(/\s+/) ?? [];

/** Makes a tree from a parser's callbacks. A page is too large to hold, so there is one of these for each message. */
export class TreeBuilder {
  readonly root: Element;
  private readonly open: Element[];

  constructor(attributes: Element['attributes'] = {}) {
    this.root = { tag: 'div', attributes, classes: classesIn(attributes), children: [] };
    this.open = [this.root];
  }

  get isClosed(): boolean {
    return this.open.length === 0;
  }

  onopentag(tag: string, attributes: Element['attributes']): void {
    const element = { tag, attributes, classes: classesIn(attributes), children: [] };
    this.open.at(-1)?.children.push(element);
    if (this.open.push(element) > MOST_DEPTH) throw new TooDeep();
  }

  ontext(text: string): void {
    this.open.at(-1)?.children.push(text);
  }

  onclosetag(): void {
    this.open.pop();
  }
}

export function parseHtml(html: string): Element {
  const builder = new TreeBuilder();
  if (/[<&]/.test(html)) new Parser(builder).end(html);
  else builder.ontext(html);
  return builder.root;
}

export type Test = (element: Element) => boolean;

export const withClass =
  (...names: string[]): Test =>
  ({ classes }) =>
    names.some((name) => classes.includes(name));

/** The outermost elements inside `parent` that pass, in order. */
export function findAll(parent: Element, test: Test, found: Element[] = []): Element[] {
  for (const child of parent.children) {
    if (typeof child === 'string') continue;
    if (test(child)) found.push(child);
    else findAll(child, test, found);
  }
  return found;
}

/** The same, and takes them out of the tree. */
export function takeAll(parent: Element, test: Test, taken: Element[] = []): Element[] {
  parent.children = parent.children.map((child) => {
    if (typeof child === 'string') return child;
    if (test(child)) return (taken.push(child), ' ');
    takeAll(child, test, taken);
    return child;
  });
  return taken;
}

/** The 20 of a class `d20`. */
export function sidesIn({ classes }: Element): number | undefined {
  const named = classes.find((name) => /^d\d+$/.test(name));
  return named ? Number(named.slice(1)) : undefined;
}
