import type { Presentation } from '#campaign';
import {
  isObject,
  type Json,
  type JsonObject,
  type Locale,
  moneyText,
  type Section,
  type Sheet,
  signed,
  translate,
} from '#ruleset';
import { msg } from '../locales/index.js';

type Format = 'die' | 'signed' | undefined;

function valueAt(sheet: JsonObject, path: string): Json | undefined {
  return path.split('.').reduce<Json | undefined>((value, key) => (isObject(value) ? value[key] : undefined), sheet);
}

const isEmpty = (value: Json | undefined): boolean =>
  value === undefined || value === null || value === '' || (Array.isArray(value) && value.length === 0);

/** Sheets and their changes as lines of text, from the layout and labels of whichever game it is. */
export class SheetText {
  constructor(
    private readonly game: Presentation,
    private readonly language: Locale,
  ) {}

  lines(sheet: Sheet): string[] {
    return [
      `${sheet.name} (${[sheet.id, this.label(sheet.kind), ...(sheet.retired ? [this.label('retired')] : [])].join(', ')})`,
      ...this.parts(sheet).map(([label, text]) => `  ${label && `${label}: `}${text}`),
    ];
  }

  /** Each section that has something in it. The tracks and counters come first, with no label. */
  parts(sheet: Sheet): [label: string, text: string][] {
    const { tracks, counters, sections } = this.game.layout;
    const gauges = [...tracks.map(({ field }) => field), ...counters];
    const inSections = new Set(
      sections.flatMap((section) => (section.kind === 'figures' ? section.fields : [section.field])),
    );
    const rest: Section[] = [
      { kind: 'text', label: 'conditions', field: 'conditions' },
      { kind: 'list', label: 'items', field: 'items', columns: ['quantity'] },
      ...(sheet.money > 0 ? [{ kind: 'text', label: 'money', field: 'money' } as const] : []),
    ];
    const all = [...sections, ...rest.filter((section) => 'field' in section && !inSections.has(section.field))];
    const parts = all.map((section): [string, string] => [this.label(section.label), this.section(sheet, section)]);
    return [['', this.figures(sheet, gauges)] as [string, string], ...parts].filter(([, text]) => text);
  }

  /** "Professions thief Level" for `professions.thief.level`. */
  field(path: string): string {
    if (this.game.labels.has(path)) return this.label(path);
    return path
      .split('.')
      .map((part) => this.label(part))
      .join(' ');
  }

  value(value: Json | undefined, format?: Format): string {
    if (isEmpty(value)) return '-';
    if (Array.isArray(value)) return value.map((each) => this.value(each)).join(', ');
    if (isObject(value))
      return Object.entries(value)
        .map(([key, inner]) => this.pair(key, inner, format))
        .filter(Boolean)
        .join(', ');
    if (typeof value === 'boolean') return translate(value ? msg('yes') : msg('no'), this.language);
    if (typeof value === 'string') return this.label(value);
    return format === 'die' ? `d${value}` : format === 'signed' ? signed(Number(value)) : String(value);
  }

  /** The value of the figure at a path. */
  figure(path: string, value: Json | undefined, format?: Format): string {
    const isMoney = path === 'money' && typeof value === 'number';
    return isMoney ? moneyText(value, this.game.coins, this.language) : this.value(value, format);
  }

  private label(key: string): string {
    return translate(this.game.labels.get(key) ?? this.game.called(key), this.language);
  }

  private pair(key: string, value: Json | undefined, format?: Format): string {
    return isEmpty(value) ? '' : `${this.label(key)} ${this.figure(key, value, format)}`;
  }

  private figures(sheet: JsonObject, paths: readonly string[], format?: Format): string {
    const named = (path: string, last: string, value: Json | undefined): string =>
      this.pair(this.game.labels.has(path) ? path : last, value, format);
    const shown = paths.flatMap((path) => {
      const value = valueAt(sheet, path);
      if (!isObject(value)) return named(path, path.split('.').at(-1)!, value);
      return Object.entries(value).map(([key, inner]) => named(`${path}.${key}`, key, inner));
    });
    return shown.filter(Boolean).join(', ');
  }

  private section(sheet: Sheet, section: Section): string {
    if (section.kind === 'text' && section.field === 'money') return this.figure('money', sheet.money);
    return section.kind === 'figures'
      ? this.figures(sheet, section.fields, section.format)
      : this.listOrText(valueAt(sheet, section.field), section);
  }

  private listOrText(value: Json | undefined, section: Exclude<Section, { kind: 'figures' }>): string {
    if (isEmpty(value)) return '';
    if (section.kind === 'text' || !Array.isArray(value)) return this.value(value).replace(/\s+/g, ' ');
    const element = (each: Json): string => {
      if (!isObject(each)) return this.value(each);
      const heading = 'name' in each ? 'name' : section.columns[0]!;
      const details = this.figures(
        each,
        section.columns.filter((column) => column !== heading),
        section.format,
      );
      return `${this.value(each[heading])}${details && ` (${details})`}`;
    };
    return value.map(element).join('; ');
  }
}
