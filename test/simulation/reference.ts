import type { Entry } from '#ledger';

/** Duel's sheets after these entries, worked out from the first one with none of the product's code. */
export function referenceSheets(entries: readonly Entry[]) {
  const standing = entries.map(({ body }) => body.events);
  for (const { body } of entries) for (const { place, events } of body.replaces ?? []) standing[place - 1] = events;

  const sheets: Record<string, { harm: number; luck: number }> = {};
  for (const { type, data } of standing.flat() as any[]) {
    const sheet = sheets[data.character];
    if (type === 'CharacterCreated') sheets[data.character] = { harm: 0, luck: 2 };
    if (type === 'DamageTaken') sheet.harm += data.amount;
    if (type === 'LuckSpent') sheet.luck = Math.max(0, sheet.luck - 1);
    if (type === 'SheetAdjusted') Object.assign(sheet, data.set);
  }
  return sheets;
}
