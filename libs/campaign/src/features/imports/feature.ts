import type { Feature } from '../../state/feature.js';
import { importedSessionRules } from '../sessions/sessions.js';
import { gmTextImported, messageImported } from './events.js';
import { importGmText, importMessage } from './messages.js';

/** What another program's chat log becomes. */
export const imports: Feature = {
  rules: [importMessage, importGmText, ...importedSessionRules()],
  events: [messageImported, gmTextImported],
};
