import { createContext, type ReactNode, use } from 'react';
import ReactMarkdown, { type Components, type ExtraProps, type Options } from 'react-markdown';
import remarkBreaks from 'remark-breaks';

/** Turns a run of plain text into text with markup, such as links or a search's marks. */
export type Decorate = (text: string) => ReactNode;

type Element = NonNullable<ExtraProps['node']>;

const Decoration = createContext<Decorate | undefined>(undefined);

/** Puts each run of text into a span, which Markdown itself never makes, so that it can be decorated. */
function wrapRuns(parent: Pick<Element, 'children'>): void {
  parent.children = parent.children.map((child) => {
    if (child.type === 'element' && child.tagName !== 'a' && child.tagName !== 'code') wrapRuns(child);
    // HTML that was typed shows as the text that it is.
    if ((child.type !== 'text' && child.type !== 'raw') || !child.value.trim()) return child;
    return { type: 'element', tagName: 'span', properties: {}, children: [{ type: 'text', value: child.value }] };
  });
}

function Run({ children }: { children?: ReactNode }): ReactNode {
  const decorate = use(Decoration);
  return decorate && typeof children === 'string' ? decorate(children) : children;
}

function OutsideLink({ href, children }: { href?: string; children?: ReactNode }): ReactNode {
  if (!href) return children;
  return (
    <a href={href} target="_blank" rel="noopener noreferrer nofollow">
      {children}
    </a>
  );
}

/** A note's headings are not the page's, so they stay out of its outline. */
const Heading = ({ children }: { children?: ReactNode }): ReactNode => <p className="heading">{children}</p>;

const COMPONENTS: Components = {
  span: Run,
  a: OutsideLink,
  // Fetching a picture would tell its host who reads the note, and when.
  img: ({ src, alt }) => <OutsideLink href={src}>{alt || src}</OutsideLink>,
  ...Object.fromEntries(['h1', 'h2', 'h3', 'h4', 'h5', 'h6'].map((name) => [name, Heading])),
};

const OPTIONS: Options = { components: COMPONENTS, remarkPlugins: [remarkBreaks], rehypePlugins: [() => wrapRuns] };

export function Markdown({ text, decorate }: { text: string; decorate?: Decorate }): ReactNode {
  return (
    <Decoration value={decorate}>
      <ReactMarkdown {...OPTIONS}>{text}</ReactMarkdown>
    </Decoration>
  );
}
