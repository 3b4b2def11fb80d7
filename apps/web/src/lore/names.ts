import { use } from 'react';
import type { LoreName } from '#api';
import { NameFinder } from '#i18n';
import { CampaignContext, useGet } from '../api/index.js';
import { msg } from './locales/index.js';

export const KIND_NAMES = {
  person: msg('Person'),
  place: msg('Place'),
  faction: msg('Faction'),
  item: msg('Thing'),
  other: msg('Other'),
};

export const THREAD_NAMES = {
  quest: msg('Quest'),
  promise: msg('Promise'),
  debt: msg('Debt'),
  mystery: msg('Mystery'),
};

export const keysOf = <T extends object>(record: T): (keyof T)[] => Object.keys(record) as (keyof T)[];

const NONE: LoreName[] = [];

/** Every page that the reader knows of; none outside a campaign, or until they are read. */
export function useNames(): LoreName[] {
  const open = use(CampaignContext);
  const params = open?.params ?? { campaign: '' };
  return (
    useGet('GET /v1/campaigns/{campaign}/names', { params, enabled: Boolean(open), inRuns: true }).data?.items ?? NONE
  );
}

export interface NameOfPage {
  page: LoreName;
  name: string;
  isSecret: boolean;
}

export const namesOf = (page: LoreName): NameOfPage[] =>
  page.names.map((name) => ({ page, name, isSecret: page.secretNames.includes(name) }));

export const isSecretPage = ({ names, secretNames }: LoreName): boolean => names.length === secretNames.length;

const finders = new WeakMap<LoreName[], NameFinder<NameOfPage>>();

export function finderOf(pages: LoreName[]): NameFinder<NameOfPage> {
  if (!finders.has(pages)) {
    const finder = new NameFinder<NameOfPage>();
    for (const each of pages.flatMap(namesOf)) finder.add(each.name, each);
    finders.set(pages, finder);
  }
  return finders.get(pages)!;
}
