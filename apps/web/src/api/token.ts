import { type Stored, stored } from '../stored.js';

/** Who a new tab is signed in as. It is read anew each time, since another tab may have changed it. */
export const rememberedToken = (): Stored<string> => stored<string>('token', '');

/** Who this tab is signed in as. A GM who tries a player's link in another tab stays the GM in this one. */
export const token = stored<string>('token', rememberedToken().get(), { perTab: true });

/** The token in a sign-in link, if that is what the text is. */
export function tokenIn(link: string): string | undefined {
  return new URLSearchParams(link.split('#')[1]).get('token') ?? undefined;
}

export function signInLink(origin: string, secret: string): string {
  return `${origin.replace(/\/$/, '')}/#token=${encodeURIComponent(secret)}`;
}
