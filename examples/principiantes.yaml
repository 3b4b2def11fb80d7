# Rol Para Principiantes: a broken-down van, a brawl and two shots. Every die is given, so it always plays the same.
campaign: { id: la-gasolinera, name: The last petrol station, ruleset: principiantes }
steps:
  - CreateCharacter:
      name: Pepito
      characteristics: { strength: 3, agility: 1, constitution: 2 }
      skills: [{ name: repair, value: 2 }]
  - CreateCharacter:
      name: Lola
      characteristics: { strength: 1, agility: 3, constitution: 1 }
      skills: [{ name: driving, value: 3 }]
      items: [{ id: pistol, name: Grandfather's pistol, weapon: { damage: 4 } }]
  - CreateCharacter:
      name: El Tuerto
      kind: npc
      characteristics: { strength: 2, agility: 1, constitution: 1 }
      items: [{ id: revolver, name: Revolver, weapon: { damage: 3 } }]
  - StartSession: { title: Out of petrol }
  - RollTest: { character: pepito, kind: circumstantial, skill: repair, difficulty: 6 }
    dice: { test: [5] }
    note: The pump works again, and its owner wants paying
  - StartFight: { characters: [pepito, el-tuerto] }
    dice: { 'initiative:pepito': [2], 'initiative:el-tuerto': [5] }
  - MeleeAttack: { attacker: { character: el-tuerto }, defender: { character: pepito } }
    dice: { attack: [6], reaction: [1], damage: [4], resist: [1] }
  - MeleeAttack: { attacker: { character: el-tuerto }, defender: { character: pepito } }
    dice: { attack: [2], reaction: [4] }
  - MeleeAttack: { attacker: { character: pepito }, defender: { character: el-tuerto }, strike: neck }
    dice: { attack: [10], damage: [4], resist: [2] }
  - RangedAttack: { attacker: { character: el-tuerto }, target: lola, weapon: revolver, returnFire: { weapon: pistol } }
    dice: { attack: [18], returnFire: [19], 'initiative:el-tuerto': [4], 'initiative:lola': [3] }
    note: He draws from the ground, but Lola is quicker
  - EndFight: {}
  - RollTest: { character: lola, kind: leapOfFaith, skill: driving, characteristic: agility, difficulty: 20 }
    dice: { test: [15] }
    note: Over the level crossing, just ahead of the night train
  - Heal: { character: pepito, amount: 2 }
  - EndSession: {}
