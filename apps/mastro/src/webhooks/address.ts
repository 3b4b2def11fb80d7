import type { LookupAddress } from 'node:dns';
import { lookup } from 'node:dns/promises';
import { isIP } from 'node:net';
import ipaddr from 'ipaddr.js';
import { malformed } from '#ruleset';
import { msg } from '../locales/index.js';
import { Undelivered } from './problems.js';

const LONGEST_URL = 2000;
/** The end of a path this long is too little to guess the rest from. */
const LONG_PATH = 32;

const PRIVATE_RANGES = ['loopback', 'private', 'uniqueLocal', 'carrierGradeNat'];
/** The clouds' metadata services that are not link-local: Alibaba's, Azure's, and AWS's and Google's over IPv6. */
const METADATA = ['100.100.100.200', '168.63.129.16', 'fd00:ec2::254', 'fd20:ce::254'];
const GLOBAL_IPV6 = ipaddr.parseCIDR('2000::/3');
/** An IPv6-only network reaches IPv4 hosts through these addresses, which end in the IPv4 one. */
const NAT64 = ipaddr.parseCIDR('64:ff9b::/96');

export function scopeOf(address: string): 'public' | 'private' | 'reserved' {
  let ip = ipaddr.process(address);
  if (ip.kind() === 'ipv6' && ip.match(NAT64)) ip = ipaddr.fromByteArray(ip.toByteArray().slice(12));
  if (METADATA.includes(ip.toString())) return 'reserved';
  if (PRIVATE_RANGES.includes(ip.range())) return 'private';
  return ip.range() === 'unicast' && (ip.kind() === 'ipv4' || ip.match(GLOBAL_IPV6)) ? 'public' : 'reserved';
}

export type Resolver = (host: string) => Promise<LookupAddress[]>;

/** Decides where a webhook may connect. */
export class AddressGuard {
  constructor(
    private readonly allowPrivate: boolean,
    private readonly resolve: Resolver = (host) => lookup(host, { all: true }),
  ) {}

  /** The host's IP addresses, if every one is allowed. Connect to these: a second look-up may give others. */
  async addressesOf({ hostname }: URL, signal: AbortSignal): Promise<LookupAddress[]> {
    const host = hostname.replace(/^\[|\]$/g, '');
    if (!this.allowPrivate && /(^|\.)localhost\.?$/.test(host)) throw new Undelivered('private-address');
    const found = isIP(host) ? [{ address: host, family: isIP(host) }] : await this.lookUp(host, signal);
    if (found.length === 0) throw new Undelivered('no-such-host');
    const scopes = found.map(({ address }) => scopeOf(address));
    if (scopes.includes('reserved')) throw new Undelivered('reserved-address');
    if (scopes.includes('private') && !this.allowPrivate) throw new Undelivered('private-address');
    return found;
  }

  /** Gives none if the look-up fails. It cannot be cancelled, so on `signal` it is only abandoned. */
  private lookUp(host: string, signal: AbortSignal): Promise<LookupAddress[]> {
    return new Promise((resolve) => {
      const giveUp = (): void => resolve([]);
      if (signal.aborted) return giveUp();
      signal.addEventListener('abort', giveUp, { once: true });
      this.resolve(host).then(resolve, giveUp);
    });
  }
}

/** The refusal does not repeat the text, which may hold a token. */
export function readAddress(text: string): URL {
  const pasted = text.trim();
  if (pasted.length > LONGEST_URL || !/^https?:\/\/\S+$/i.test(pasted) || !URL.canParse(pasted))
    malformed('url', msg('That is not a web address. Paste all of it, from https:// on.'));
  return new URL(pasted);
}

/** Enough to tell one address from another, and not enough to post to it. */
export function partOf(address: string): string {
  const { origin, pathname } = new URL(address);
  const path = pathname.replace(/\/sendMessage$/, '');
  return `${origin}/…${path.length >= LONG_PATH ? path.slice(-4) : ''}`;
}
