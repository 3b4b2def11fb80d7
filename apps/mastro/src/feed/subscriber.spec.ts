import { Writable } from 'node:stream';
import { Subscriber } from './subscriber.js';

/** A reader whose socket takes nothing until it is let go. */
function stalledReader() {
  const waiting = [];
  const socket = new Writable({ highWaterMark: 10, write: (_chunk, _encoding, done) => waiting.push(done) });
  const drains = [];
  return {
    socket,
    drains,
    letGo: () => waiting.shift()(),
    subscriber: new Subscriber({} as any, socket as any, 0, () => drains.push(true)),
  };
}

test('a stalled reader holds one page however much is played, and goes on from it', () => {
  const { socket, subscriber, drains, letGo } = stalledReader();
  for (let seq = 1; seq <= 1000; seq++) subscriber.send('a page of entries', seq);
  expect([subscriber.seq, socket.writableLength]).toEqual([1, 17]);
  letGo();
  expect([drains, subscriber.isReady]).toEqual([[true], true]);
});

test('a reader that stays stalled is dropped, and one that reads gets keep-alives', () => {
  const { socket, subscriber } = stalledReader();
  subscriber.keepAlive(Date.now());
  expect(socket.writableLength).toBe(': keep-alive\n\n'.length);
  subscriber.keepAlive(Date.now() + 1000);
  expect(socket.destroyed).toBe(false);
  subscriber.keepAlive(Date.now() + 60_000);
  expect(socket.destroyed).toBe(true);
});
