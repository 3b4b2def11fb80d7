import { labels } from './labels.js';

// The rules find a skill by its Italian label, so rewording one would change how stored commands are decided.
test('the skills that the rules know have their released Italian names', () => {
  const names = ['parry', 'dodge', 'wrestling', 'ride', 'swim'].map((key) => labels[key].it);
  expect(names).toEqual(['Parare', 'Schivare', 'Lotta', 'Cavalcare', 'Nuotare']);
});
