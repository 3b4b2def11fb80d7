// Preloaded into `mastro` to pull the plug at an exact moment: DIE_IN=append:3 kills it on the store's third append.
// With :after at the end, it dies once that call has done its work.
import { SqlLedgerStore } from '#store-sql';

const [method, nth = 1, when] = process.env.DIE_IN.split(':');
const original = SqlLedgerStore.prototype[method];
const die = () => process.kill(process.pid, 'SIGKILL');
let calls = 0;

SqlLedgerStore.prototype[method] = function (...args) {
  if (++calls !== Number(nth)) return original.apply(this, args);
  return when === 'after' ? original.apply(this, args).then(die) : die();
};
