import { InvalidArgumentError, Option } from 'commander';
import { type Locale, LOCALES } from '#ruleset';

export interface DataOptions {
  data?: string;
  lang?: Locale;
}

export const dataOption = (): Option => new Option('--data <dir>', 'the data folder (default: the platform’s own)');
export const langOption = (): Option =>
  new Option('--lang <language>', 'the language of the story').choices(LOCALES).default('en');
export const jsonOption = (): Option => new Option('--json', 'print JSON, for programs');

export function wholeNumber(min: number, max = 2 ** 31 - 1): (typed: string) => number {
  return (typed) => {
    if (/^\d+$/.test(typed) && Number(typed) >= min && Number(typed) <= max) return Number(typed);
    throw new InvalidArgumentError(`It must be a whole number from ${min} to ${max}.`);
  };
}
