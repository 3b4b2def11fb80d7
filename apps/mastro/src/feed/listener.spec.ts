import { Writable } from 'node:stream';
import { Listener } from './listener.js';

/** A reader whose socket takes nothing until it is let go. */
function stalledReader() {
  const waiting = [];
  const socket = new Writable({ highWaterMark: 10, write: (_chunk, _encoding, done) => waiting.push(done) });
  const drains = [];
  return {
    socket,
    drains,
    letGo: () => waiting.shift()(),
    listener: new Listener({} as any, socket as any, 0, () => drains.push(true)),
  };
}

test('a stalled reader holds one page however much is played, and goes on from it', () => {
  const { socket, listener, drains, letGo } = stalledReader();
  for (let seq = 1; seq <= 1000; seq++) listener.send('a page of entries', seq);
  expect([listener.seq, socket.writableLength]).toEqual([1, 17]);
  letGo();
  expect([drains, listener.isReady]).toEqual([[true], true]);
});

test('a reader that stays stalled is dropped, and one that reads gets keep-alives', () => {
  const { socket, listener } = stalledReader();
  listener.keepAlive(Date.now());
  expect(socket.writableLength).toBe(': keep-alive\n\n'.length);
  listener.keepAlive(Date.now() + 1000);
  expect(socket.destroyed).toBe(false);
  listener.keepAlive(Date.now() + 60_000);
  expect(socket.destroyed).toBe(true);
});
