# Two agents stop a smuggler on a night ferry. Play it with: mastro play examples/dimensioni.yaml
campaign: { id: night-ferry, name: The night ferry, ruleset: dimensioni }
steps:
  - CreateCharacter:
      id: adrian
      name: Adrian Bradley
      characteristics: { strength: 12, dexterity: 14, knowledge: 10, will: 13, perception: 11 }
      vitality: 20
      defence: 15
      initiative: 12
      skills:
        - { name: sword, value: 14 }
        - { name: pistol, value: 16 }
        - { name: parry, value: 13 }
        - { name: ride, value: 12 }
        - { name: swim, value: 11, uses: 8 }
      items:
        - { id: cane, name: Sword cane, weapon: { skill: sword, damage: 1d8 } }
        - { id: pistol, name: Service pistol, weapon: { skill: pistol, damage: 1d10, ranged: true } }
  - CreateCharacter:
      id: ines
      name: Ines Calò
      characteristics: { strength: 11, dexterity: 15, knowledge: 14, will: 12, perception: 15 }
      vitality: 18
      defence: 16
      initiative: 14
      skills:
        - { name: lockpicking, value: 15 }
        - { name: wrestling, value: 14 }
        - { name: dodge, value: 15 }
        - { name: swim, value: 13 }
      items: [{ id: fists, name: Fists, weapon: { skill: wrestling, damage: 1d4 } }]
  - CreateCharacter:
      id: smuggler
      name: Kessler
      kind: npc
      characteristics: { strength: 13, dexterity: 12, knowledge: 9, will: 11, perception: 12 }
      vitality: 22
      defence: 14
      initiative: 11
      skills: [{ name: boathook, value: 14 }, { name: dodge, value: 12 }, { name: swim, value: 14 }]
      items:
        - { id: boathook, name: Boathook, weapon: { skill: boathook, damage: 1d8, delay: -2, twoHanded: true } }
        - { id: coat, name: Leather coat, armour: 6 }

  - StartSession: { title: The locked hold }
  - AddNote: { text: 'The crate marked “machine parts” is ticking, and the ferry is an hour from land.' }
  - RollTest: { character: ines, skill: lockpicking, difficulty: 22 }
    dice: { test: [10, 2] }
    note: The padlock of the hold
  - MarkUse: { character: ines, skill: lockpicking }
  - RollOpposedTest:
      character: adrian
      characteristic: perception
      opponent: { character: smuggler, characteristic: dexterity }
    dice: { test: [3], opposition: [7] }
    note: Someone is behind the crates
  - RollInitiative:
      combatants:
        - { character: adrian, weapon: cane, surprised: true }
        - { character: ines, surprised: true }
        - { character: smuggler, weapon: boathook }
    dice: { 'initiative:adrian': [4], 'initiative:ines': [5], 'initiative:smuggler': [8] }
  - MeleeAttack:
      attacker: { character: smuggler }
      defender: { character: adrian, defence: parry }
      weapon: boathook
      situation: { darkness: -2, height: 1 }
    dice: { attack: [9], defence: [4], damage: [5], knockout: [6] }
  - MeleeAttack:
      attacker: { character: adrian }
      defender: { character: smuggler, defence: dodge }
      weapon: cane
      situation: { darkness: -2 }
    dice: { attack: [10, 4], defence: [6], damage: [6] }
  - NextRound: {}
    dice: { 'initiative:adrian': [2], 'initiative:ines': [3], 'initiative:smuggler': [9] }
  - MeleeAttack:
      { attacker: { character: smuggler }, defender: { character: ines, defence: wrestling }, weapon: boathook }
    dice: { attack: [3], defence: [7], disarm: [9], grip: [4] }
    note: She catches the pole and twists
  - RangedAttack:
      attacker: { character: adrian }
      target: smuggler
      weapon: pistol
      fast: true
      situation: { darkness: -2, cover: -2 }
    dice: { attack: [8], damage: [10], knockout: [2] }
  - EndFight: {}
  - RollTest: { character: adrian, skill: swim, difficulty: 16 }
    dice: { test: [8] }
    note: Over the side with the crate
  - Transfer: { to: [{ character: ines, item: { id: manifest, name: Kessler’s manifest } }] }
  - AdvanceTime: { days: 3 }
  - Heal: { character: adrian, amount: 8 }
  - AwardExperience: { characters: [adrian, ines], points: 8 }
  - SpendExperience: { character: adrian, skill: swim, points: 4 }
  - EndSession: {}
