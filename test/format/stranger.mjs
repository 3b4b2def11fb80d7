// A verifier written from docs/format.md alone. It must import nothing of Libro Mastro.
import { createHash } from 'node:crypto';
import canonical from 'canonicalize';

const sha256 = (text) => createHash('sha256').update(text, 'utf8').digest('hex');
const ranks = '2 3 4 5 6 7 8 9 10 J Q K A'.split(' ');
const DECK = [...[...'SHDC'].flatMap((suit) => ranks.map((rank) => rank + suit)), 'red-joker', 'black-joker'];

function* numbers(seed, nonce, name) {
  for (let i = 0; ; i++) {
    const block = sha256(canonical([seed, nonce, name, i]));
    for (const digits of block.match(/.{8}/g)) yield Number(`0x${digits}`);
  }
}

export function facesOf({ seed, nonce = '' }, { name, kind, count, sides, out = [], scoring }) {
  const stream = numbers(seed, nonce, name);
  const die = (n) => {
    const w = stream.next().value;
    return w >= 2 ** 32 - (2 ** 32 % n) ? die(n) : (w % n) + 1;
  };
  const deck = DECK.filter((card) => !out.includes(card));
  const faces = [];
  const { min, max, once } = scoring?.reroll ?? (kind === 'exploding' ? { min: sides, max: sides } : {});
  for (let settled = 0, isFirst = true; settled < count;) {
    const face = kind === 'cards' ? deck.splice(die(deck.length) - 1, 1)[0] : die(sides);
    faces.push(face);
    isFirst = !(face >= min && face <= max && (isFirst || !once));
    if (isFirst) settled++;
  }
  return faces;
}

function totalOf({ kind, faces, total }) {
  if (kind === 'cards') return null;
  if (kind === 'odd') return faces.length === 0 ? total : faces.filter((face) => face % 2 === 1).length;
  return faces.reduce((sum, face) => sum + face, 0);
}

function* faultsOf({ hash, body, redacted, ...link }, before) {
  if (link.seq !== before.seq + 1 || link.prevHash !== before.hash) yield 'chain';
  if (sha256(canonical(link)) !== hash) yield 'hash';
  if (redacted) return;
  if (sha256(canonical(body)) !== link.bodyHash) yield 'body';
  const byLedger = body.rolls.filter(({ source }) => source === 'ledger');
  if (byLedger.length > 0 !== 'seed' in body) return yield 'seed';
  if (body.seed && !body.resumed && sha256(body.seed) !== before.nextSeedHash) yield 'seed';
  if (byLedger.some((roll) => canonical(facesOf(body, roll)) !== canonical(roll.faces))) yield 'faces';
  if (body.rolls.some((roll) => totalOf(roll) !== roll.total)) yield 'total';
}

/** The faults of an archive, as "seq what". */
export function verify(text, receipt) {
  const [header, ...entries] = text
    .split(/[\r\n]/)
    .map((line) => line.trim())
    .filter(Boolean)
    .map((line) => JSON.parse(line));
  if (header.format > 2) return ['0 format'];
  const faults = [];
  let last = { seq: 0, hash: '0'.repeat(64) };
  for (const entry of entries) {
    for (const fault of faultsOf(entry, last)) faults.push(`${entry.seq} ${fault}`);
    last = entry;
  }
  if (last.seq !== header.head.seq || last.hash !== header.head.hash) faults.push(`${last.seq} head`);
  if (receipt && !entries.some(({ seq, hash }) => `${seq}:${hash}` === receipt))
    faults.push(`${parseInt(receipt)} receipt`);
  return faults;
}
