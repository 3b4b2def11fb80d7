import { campaignCreated, SETTINGS_CHANGED } from '#campaign';
import type { AttackResult, Damage, GameEvent, TestResult } from '#ruleset';
import {
  AppraisalRow,
  DamageRow,
  LootRow,
  RiseRow,
  SettingsRow,
  STANDING_ROWS,
  type StandingRow,
  TestRow,
} from '../schema/report-entities.js';
import type { Batch } from './batch.js';
import type { Subject } from './entries.js';
import type { NewRow } from './ink.js';

/** The rows that stand for an entry's events, in place of the rows of the events that it replaces. */
export function projectFacts(batch: Batch, subject: Subject): void {
  const { seq, body } = subject.transition.entry;
  let n = 0;
  for (const { place, events } of [{ place: seq, events: body.events }, ...(body.replaces ?? [])]) {
    for (const event of events) addFacts(batch, subject, event, () => ({ seq, n: n++, place }));
  }
  for (const { entry, place } of body.replaces ?? []) {
    batch.edit(async (ink) => {
      for (const table of STANDING_ROWS) await ink.remove(table, 'seq = ? AND place = ?', entry, place);
    });
  }
}

function addFacts(
  batch: Batch,
  { definition, speech }: Subject,
  event: GameEvent,
  next: () => NewRow<StandingRow>,
): void {
  const about = (character: string): NewRow<StandingRow> & { character: string; name: string } =>
    Object.assign(next(), { character, name: speech.name(character) });
  const data = event.data as unknown;

  if (event.type === 'DamageTaken') {
    const { character, attacker = null, track, amount } = data as Damage;
    batch.add(DamageRow, Object.assign(about(character), { attacker, track, amount }));
  } else if (event.type === 'TestResolved' || event.type === 'AttackResolved') {
    const trial = data as Partial<TestResult & AttackResult>;
    const { target = null, skill = null, result = null, difficulty = null } = trial;
    const kind: TestRow['kind'] = event.type === 'AttackResolved' ? 'attack' : 'test';
    const character = kind === 'attack' ? trial.attacker : trial.character;
    const outcome = trial.outcome ?? trial.grade ?? null;
    batch.add(TestRow, Object.assign(about(character!), { kind, target, skill, result, difficulty, outcome }));
  } else if (event.type === SETTINGS_CHANGED || event.type === campaignCreated.type) {
    batch.add(SettingsRow, { ...next(), settings: JSON.stringify(event.data.settings) });
  }

  for (const fact of definition.eventType(event).facts?.(event.data as never) ?? []) {
    if (fact.kind === 'advancement') batch.add(RiseRow, { ...about(fact.character), ...fact });
    else if (fact.kind === 'loot') batch.add(LootRow, { ...about(fact.character), ...fact });
    else batch.add(AppraisalRow, { ...next(), ...fact });
  }
}
