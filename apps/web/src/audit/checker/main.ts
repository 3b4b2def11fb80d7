// One bundle is the Audit page's worker, the script of checker.html, and that page's worker: the games are built once.
import { showCheckerPage } from './page.js';
import { answerChecks } from './worker.js';

if (typeof document === 'undefined') answerChecks();
else showCheckerPage(document.currentScript!.textContent);
