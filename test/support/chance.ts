/** A seeded source of choices (mulberry32), so that a failing run can be run again. */
export class Chance {
  constructor(private state: number) {}

  next() {
    let t = (this.state = (this.state + 0x6d2b79f5) | 0);
    t = Math.imul(t ^ (t >>> 15), t | 1);
    t ^= t + Math.imul(t ^ (t >>> 7), t | 61);
    return ((t ^ (t >>> 14)) >>> 0) / 2 ** 32;
  }

  odds(probability: number) {
    return this.next() < probability;
  }

  between(min: number, max: number) {
    return min + Math.floor(this.next() * (max - min + 1));
  }

  pick<T>(things: readonly T[]): T {
    return things[this.between(0, things.length - 1)];
  }
}
