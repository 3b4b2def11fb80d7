// What an entry is found by. An entry's row holds its tags one to a line, with a line break at each end too.

export type Topic = 'items' | 'story' | 'diary';

const oneLine = (text: string): string => text.replace(/\p{Cc}/gu, ' ');

export const tag = {
  event: (type: string): string => `e ${oneLine(type)}`,
  /** The entry names the character, or changes a sheet that the table sees. */
  character: (id: string): string => `c ${oneLine(id)}`,
  /** The same, as far as a GM knows. */
  characterForGm: (id: string): string => `g ${oneLine(id)}`,
  topic: (topic: Topic): string => `t ${topic}`,
  thread: (id: string): string => `h ${oneLine(id)}`,
  outOfTurn: 'late',
  /** The entry tells a scene as it is played: no diary, and nothing added later. */
  scene: 't scene',
  /** The entry changes this field of the sheet or one under it; without a field, any. */
  change: (id: string, field?: string): string => oneLine(`f ${id} ${field ?? ''}`),
};

export function packTags(tags: Iterable<string>): string {
  return `\n${[...tags].join('\n')}\n`;
}

export const hasCharacterTag = (packed: string): boolean => packed.includes('\nc ');

/** The tags, and each character with each event, since a common character and a common event may seldom meet. */
export function withPairs(tags: readonly string[]): string[] {
  const events = tags.filter((each) => each.startsWith('e '));
  const characters = tags.filter((each) => each.startsWith('c ') || each.startsWith('g '));
  return [...tags, ...characters.flatMap((character) => events.map((event) => `${character} ${event}`))];
}
