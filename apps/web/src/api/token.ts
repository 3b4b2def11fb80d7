import { stored } from '../stored.js';

/** A GM who tries a player's link in another tab stays the GM in this one. */
export const token = stored<string>('token', '', { perTab: true });

/** The token in a sign-in link, if that is what the text is. */
export function tokenIn(link: string): string | undefined {
  return new URLSearchParams(link.split('#')[1]).get('token') ?? undefined;
}

/** Keeps the token of a sign-in link, and takes it out of the address bar and the browser's history. */
export function takeTokenFromLink(): void {
  const found = tokenIn(location.hash);
  if (found === undefined) return;
  history.replaceState(history.state, '', location.pathname + location.search);
  token.set(found);
}

export function signInLink(origin: string, secret: string): string {
  return `${origin.replace(/\/$/, '')}/#token=${encodeURIComponent(secret)}`;
}
