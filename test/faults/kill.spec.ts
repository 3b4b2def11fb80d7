import { bodyOf } from '#testing/server';
import { isClean, onEveryStore, pay, purse, tableOn } from './sites.js';

const CLIENTS = 8;
/** The server dies when it has answered this many more, so in the middle of other commands. */
const KILLED_AFTER = [1, 30, 13];

onEveryStore('a server that is killed under load', (newSite) => {
  test('keeps every answered command, and doubles no retry', async () => {
    const site = await newSite();
    let table = await tableOn(await site.serve());
    const answered = new Map<string, string>();
    const sent: string[] = [];

    for (const count of KILLED_AFTER) {
      const lastAnswer = answered.size + count;
      const unanswered = sent.filter((key) => !answered.has(key));
      const client = async () => {
        for (;;) {
          const key = unanswered.pop() ?? sent[sent.push(`payment-${sent.length}`) - 1];
          const answer = await pay(table, key).catch(() => undefined);
          if (!answer) return;
          answered.set(key, bodyOf(answer, 201).hash);
          if (answered.size === lastAnswer) void table.server.stop('SIGKILL');
        }
      };
      await Promise.all(Array.from({ length: CLIENTS }, client));
      table = table.on(await site.serve());
      const kept = (await table.all('/timeline')).map(({ hash }) => hash);
      expect(kept).toEqual(expect.arrayContaining([...answered.values()]));
    }

    for (const [index, answer] of (await Promise.all(sent.map((key) => pay(table, key)))).entries())
      expect(bodyOf(answer, 201).hash).toBe(answered.get(sent[index]) ?? answer.body.hash);
    expect(await purse(table)).toBe(sent.length);
    expect(await table.get('/verify')).toMatchObject(isClean(sent.length + 2));
    await table.server.stop();
  });
});
