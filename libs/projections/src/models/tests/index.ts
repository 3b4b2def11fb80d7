import { Entity } from 'typeorm';
import { anyAttackResolved, anyTestResolved, type AttackResult, type TestResult } from '#ruleset';
import { projectStandingEvents } from '../../projecting/standing-events.js';
import type { ReadModel } from '../../read-model.js';
import { characterEventReport } from '../../reports/columns.js';
import { CharacterEventRow, maybe, text } from '../../schema/rows.js';

@Entity('projected_tests')
class TestRow extends CharacterEventRow {
  @text() kind!: 'test' | 'attack';
  @maybe('text') target!: string | null;
  @maybe('text') skill!: string | null;
  @maybe('double precision') result!: number | null;
  @maybe('double precision') difficulty!: number | null;
  @maybe('text') outcome!: string | null;
}

/** The characters' tests and attacks, and how each went. */
export const tests: ReadModel = {
  name: 'tests',
  version: 1,
  tables: [TestRow],

  project: (batch) =>
    projectStandingEvents(batch, [TestRow], (event, keys) => {
      const isAttack = anyAttackResolved.is(event);
      if (!isAttack && !anyTestResolved.is(event)) return;
      const trial = event.data as unknown as Partial<TestResult & AttackResult>;
      const { target = null, skill = null, result = null, difficulty = null } = trial;
      const kind: TestRow['kind'] = isAttack ? 'attack' : 'test';
      const character = isAttack ? trial.attacker : trial.character;
      const outcome = trial.outcome ?? trial.grade ?? null;
      batch.add(TestRow, Object.assign(keys.about(character!), { kind, target, skill, result, difficulty, outcome }));
    }),

  reports: [
    characterEventReport('tests', TestRow, {
      kind: ['text', 'r.kind'],
      target: ['text', 'r.target'],
      skill: ['text', 'r.skill'],
      result: ['number', 'r.result'],
      difficulty: ['number', 'r.difficulty'],
      outcome: ['text', 'r.outcome'],
    }),
  ],
};
