import type { SceneView } from '#api';
import type { PendingAttack } from '#ruleset';

/**
 * The attacks that await a defence, as one member is told of them. The player whose character is the target of a
 * secret one must answer it, so they learn that there is an attack, but not whose. Nobody else at the table does.
 */
export async function attacksToldTo(
  attacks: readonly PendingAttack[],
  played: readonly string[],
  seesEntry: (seq: number) => Promise<boolean>,
): Promise<SceneView['pending']> {
  const told: SceneView['pending'] = [];
  for (const attack of attacks) {
    if (await seesEntry(attack.entry)) told.push(attack);
    else if (played.includes(attack.target)) told.push({ ...attack, attacker: null });
  }
  return told;
}
