import { Int, Name, OneOf } from '#ruleset';

export const TRACKS = ['wounds', 'stun', 'madness'] as const;
export type Track = (typeof TRACKS)[number];

export const DAMAGE_KINDS = [...TRACKS, 'mixed'] as const;
export type DamageKind = (typeof DAMAGE_KINDS)[number];

/** The fixed damage of each severity. Rolled, it is twice as many odd dice. */
export const SEVERITIES = {
  minimal: 1,
  moderate: 4,
  serious: 8,
  verySerious: 12,
  incapacitating: 16,
  destructive: 20,
  devastating: 24,
};
type Severity = keyof typeof SEVERITIES;

/** Damage that the GM deals: exactly one of the four measures. */
export class Harm {
  @OneOf(TRACKS) track!: Track;
  @Int({ min: 0, optional: true }) amount?: number;
  @OneOf(Object.keys(SEVERITIES), { optional: true, description: 'Rolled.' }) severity?: Severity;
  @OneOf(Object.keys(SEVERITIES), { optional: true, description: 'Not rolled.' }) fixedSeverity?: Severity;
  @Int({ min: 1, max: 1000, optional: true }) oddDice?: number;
  @Name({ optional: true, description: 'What some talents are weak to, such as fire.' }) source?: string;
}
