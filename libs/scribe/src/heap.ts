import { getHeapStatistics } from 'node:v8';

/** V8's own figure includes the young generation, where nothing can be kept, so the option is read first. */
function heapLimit(): number {
  const options = [process.env.NODE_OPTIONS, ...process.execArgv].join(' ');
  const megabytes = Number([...options.matchAll(/--max[-_]old[-_]space[-_]size=(\d+)/g)].at(-1)?.[1]);
  return megabytes > 0 ? megabytes * 2 ** 20 : getHeapStatistics().heap_size_limit;
}

/** The most that this process can keep in its heap, in bytes. Every cache takes a share of it. */
export const HEAP_BYTES = heapLimit();
