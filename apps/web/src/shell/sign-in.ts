import type { Me } from '#api';
import { ApiError, request } from '../api/client.js';
import { rememberedToken, token, tokenIn } from '../api/token.js';
import { language, translate } from '../i18n/index.js';
import { msg } from './locales/index.js';

/** What an HTTP header can carry. */
const SENDABLE = /^[ -~\u00a1-\u00ff]+$/;
const RETRY_MS = 2000;

/** Whose token it is, if anyone's. It waits for a server that cannot be reached. */
async function holderOf(secret: string): Promise<Me | undefined> {
  if (!SENDABLE.test(secret)) return undefined;
  for (;;) {
    try {
      return await request('GET /v1/me', { as: secret });
    } catch (error) {
      if (!(error instanceof ApiError) || !error.isTransient || error.problem.status === 429) return undefined;
      await new Promise((resume) => setTimeout(resume, RETRY_MS));
    }
  }
}

const rankOf = (me: Me | undefined): number => (me?.owner ? 2 : me?.role === 'gm' ? 1 : 0);

/**
 * Signs this tab in, and new tabs too unless they are a GM's and this is a lesser link. A link that does not work
 * replaces no sign-in that does; then the answer is what to tell the user.
 */
export async function signIn(secret: string): Promise<string | undefined> {
  const remembered = rememberedToken();
  const [holder, earlier] = await Promise.all([holderOf(secret), holderOf(remembered.get())]);
  if (holder) {
    if (rankOf(holder) >= rankOf(earlier)) remembered.set(secret);
    token.set(secret);
    return undefined;
  }
  const current = token.get() === remembered.get() ? earlier : await holderOf(token.get());
  if (current) {
    const words = msg('That link does not work, or no longer does. You are still signed in as {name}.', {
      name: current.name,
    });
    return translate(words, language.get());
  }
  // The server refuses it, and the sign-in page says so.
  token.set(SENDABLE.test(secret) ? secret : '?');
  return undefined;
}

/** Follows a sign-in link, and takes its token out of the address bar and the browser's history. */
export async function signInByLink(): Promise<string | undefined> {
  const found = tokenIn(location.hash);
  if (found === undefined) return undefined;
  history.replaceState(history.state, '', location.pathname + location.search);
  return signIn(found);
}

export function signOut(): void {
  const remembered = rememberedToken();
  if (remembered.get() === token.get()) remembered.set('');
  token.set('');
}
