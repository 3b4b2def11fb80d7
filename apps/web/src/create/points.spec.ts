import { savageWorlds } from '#rules-savage-worlds';
import { pointsSpent } from './points.js';

test('a Savage Worlds skill costs a point a step, and two above its attribute, in any language', () => {
  const [attributeSteps, skillPoints] = savageWorlds.layout.budgets;
  const attributes = { agility: 6, smarts: 4, spirit: 6, strength: 8, vigor: 6 };
  const cost = (name: string, die?: number) => pointsSpent(skillPoints, { attributes, skills: [{ name, die }] });
  expect(pointsSpent(attributeSteps, { attributes })).toBe(5);
  expect([cost('fighting', 4), cost('fighting', 6), cost('Combattere', 10), cost('curacion', 6)]).toEqual([1, 2, 6, 3]);
  expect([cost('Juggling', 10), cost('fighting')]).toEqual([4, 0]);
});
