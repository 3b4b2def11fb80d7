import { tableOf } from '#testing/table';
import { dispari } from '../index.js';

// Events hold these labels as names, so rewording one would fail the audit of every campaign that has used it.
const READY_MADE_NAMES = {
  knife: ['Knife', 'Coltello'],
  sword: ['Sword', 'Spada'],
  mace: ['Mace', 'Mazza'],
  cudgel: ['Cudgel', 'Randello'],
  greatClub: ['Great club', 'Grande clava'],
  twoHandedSword: ['Two-handed sword', 'Spadone a due mani'],
  laserSword: ['Laser sword', 'Spada laser'],
  stone: ['Stone', 'Sasso'],
  javelin: ['Javelin', 'Giavellotto'],
  throwingKnife: ['Throwing knife', 'Coltello da lancio'],
  shuriken: ['Shuriken', 'Shuriken'],
  sling: ['Sling', 'Fionda'],
  bow: ['Bow', 'Arco'],
  crossbow: ['Crossbow', 'Balestra'],
  pistol: ['Pistol', 'Pistola'],
  huntingRifle: ['Hunting rifle', 'Fucile da caccia'],
  assaultRifle: ['Assault rifle', 'Fucile d’assalto'],
  grenade: ['Grenade', 'Granata'],
  lightArmour: ['Light armour', 'Armatura leggera'],
  heavyArmour: ['Heavy armour', 'Armatura pesante'],
  veryHeavyArmour: ['Very heavy armour', 'Armatura molto pesante'],
  shield: ['Shield', 'Scudo'],
  ordinary: ['Ordinary person', 'Persona comune'],
  skilled: ['Skilled person', 'Persona esperta'],
  horse: ['Horse', 'Cavallo'],
  tiger: ['Tiger', 'Tigre'],
  cat: ['Cat', 'Gatto'],
  sparrow: ['Sparrow', 'Passero'],
  zombie: ['Zombie', 'Zombi'],
  instinct: ['Instinct', 'Istinto'],
  trade: ['Trade', 'Mestiere'],
  hooves: ['Hooves', 'Zoccoli'],
  claws: ['Claws', 'Artigli'],
  bite: ['Bite', 'Morso'],
  hide: ['Thick hide', 'Pelle spessa'],
};

test('the names of ready-made gear and creatures are the released ones', async () => {
  const { label } = (await tableOf(dispari)).definition;
  const names = Object.keys(READY_MADE_NAMES).map((key) => [key, [label(key).en, label(key).it]]);
  expect(Object.fromEntries(names)).toEqual(READY_MADE_NAMES);
});
