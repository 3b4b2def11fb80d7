// An interface or a string has no class for Nest to inject it by, so each has a token: `@Inject(LEDGER_STORE)`.

export const DATABASE = Symbol('Database');
export const LEDGER_STORE = Symbol('LedgerStore');
/** The server's secret, from which the seeds of the ledger's dice are derived. */
export const DICE_KEY = Symbol('DiceKey');
