import { bodyOf, Campaign, serve, type Server } from '#testing/server';

// Node 24's young generation is otherwise as large as such a heap, and every collection becomes a full one.
export const withHeap = (megabytes: number) =>
  serve({ nodeArgs: [`--max-old-space-size=${megabytes}`, '--max-semi-space-size=16'] });
export const heading = (id: string) =>
  `campaign: { id: ${id}, name: ${id}, ruleset: dispari }\nrollMissing: true\nsteps:\n`;
export const play = (server: Server, body: string, query = '') => server.call('POST', `/v1/play${query}`, { body });
export const ROLL = '- RollDice: { notation: d20 }\n';

export const steps = (count: number, step: (n: number) => string) =>
  Array.from({ length: count }, (_, n) => `- ${step(n)}\n`).join('');

/** The dash makes each note take two bytes a character in memory. */
export async function withNotes(server: Server, id: string, count: number) {
  const note = `- AddNote: { text: "${'—'.padEnd(20_000, '.')}" }\n`;
  bodyOf(await play(server, heading(id) + note.repeat(count)), 200);
  return new Campaign(server, id);
}
