# A game of one's own, from the d20 preset: an ambush at a ford. Every die is given, so it always plays the same.
campaign: { id: the-ford, name: The toll at the ford, ruleset: custom, settings: { preset: d20 } }
steps:
  - CreateCharacter:
      name: Brenna
      stats: { strength: 16, dexterity: 12, constitution: 14, level: 3, hit-die: 10, armour: 6, dex-limit: 0 }
      skills: [{ name: Athletics, value: 2 }]
      items: [{ id: longsword, name: Longsword, weapon: { damage: 1d8 } }]
      money: 15
  - CreateCharacter:
      name: Tamsin
      stats: { strength: 8, dexterity: 17, constitution: 12, wisdom: 14, level: 3, armour: 1 }
      skills: [{ name: Perception, value: 2 }, { name: Stealth, value: 4 }]
      items: [{ id: shortbow, name: Shortbow, weapon: { damage: 1d6, stat: dex } }]
  - CreateCharacter:
      id: bandit-1
      name: Bandit 1
      kind: npc
      stats: { strength: 12, dexterity: 12, constitution: 12, armour: 1 }
      items: [{ id: club, name: Club, weapon: { damage: 1d6 } }]
      money: 7
  - CreateNpcs: { template: bandit-1, count: 1 }
  - StartSession: { title: Nobody crosses for free }
  - RollTest: { character: tamsin, roll: check, stat: wis, skill: Perception, difficulty: 13 }
    dice: { roll: [11] }
    note: Two shapes are lying in the reeds
  - StartFight: { characters: [brenna, tamsin, bandit-1, bandit-2] }
    dice:
      { 'initiative:brenna': [12], 'initiative:tamsin': [16], 'initiative:bandit-1': [14], 'initiative:bandit-2': [4] }
  - RollTest: { character: tamsin, roll: attack, weapon: shortbow, target: bandit-2, edge: advantage }
    dice: { roll: [5, 13], damage: [2] }
  - RollTest: { character: bandit-1, roll: attack, weapon: club, target: brenna }
    dice: { roll: [17], damage: [5] }
  - SetCondition: { character: brenna, condition: prone }
  - ClearCondition: { character: brenna, condition: prone }
    note: She comes up out of the water, swinging
  - RollTest: { character: brenna, roll: attack, weapon: longsword, target: bandit-1 }
    dice: { roll: [20], damage: [6], 'damage:2': [3] }
  - NextRound: {}
  - RollTest: { character: bandit-2, roll: attack, weapon: club, target: tamsin, edge: disadvantage }
    dice: { roll: [18, 7] }
  - RollTest: { character: tamsin, roll: attack, weapon: shortbow, target: bandit-2 }
    dice: { roll: [9], damage: [4] }
  - EndFight: {}
  - Transfer: { from: bandit-1, to: [{ character: party, money: 7 }] }
    note: The morning's tolls
  - Rest: { hours: 8 }
  - Advance: { character: brenna, stat: level, by: 1 }
  - EndSession: {}
