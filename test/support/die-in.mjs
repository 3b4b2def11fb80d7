// Preloaded into `mastro` to pull the plug at an exact moment: DIE_IN=append:3 kills it on the store's third append.
import { SqlLedgerStore } from '#store-sql';

const [method, nth = 1] = process.env.DIE_IN.split(':');
const original = SqlLedgerStore.prototype[method];
let calls = 0;

SqlLedgerStore.prototype[method] = function (...args) {
  if (++calls === Number(nth)) process.kill(process.pid, 'SIGKILL');
  return original.apply(this, args);
};
