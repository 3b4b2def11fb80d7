import { onDemand } from './on-demand.js';

/** `Dialog` for the first screen, whose bundle has no room for the library behind it. */
export const DialogOnDemand = onDemand(async () => (await import('../ui/dialog.js')).Dialog, null);
