# Savage Worlds: a boarding, and what lay in the hold. Every die and card is given, so it always plays the same.
campaign: { id: black-hold, name: The black hold, ruleset: savage-worlds }
steps:
  - CreateCharacter:
      name: Rita
      attributes: { agility: 6, smarts: 4, spirit: 6, strength: 8, vigor: 6 }
      skills: [{ name: fighting, die: 8 }, { name: shooting, die: 8 }]
      hindrances: [{ name: Curious }]
      items: [{ id: sword, name: Sword, weapon: { damage: 1d8, blade: true } }]
  - CreateCharacter:
      name: Tobia
      attributes: { agility: 6, smarts: 8, spirit: 8, strength: 4, vigor: 6 }
      skills: [{ name: healing, die: 8 }, { name: taunt, die: 8 }]
  - CreateCharacter:
      id: captain
      name: Captain Moro
      kind: npc
      wildCard: true
      attributes: { agility: 6, smarts: 6, spirit: 6, strength: 6, vigor: 6 }
      skills: [{ name: fighting, die: 8 }]
      items: [{ id: mail, name: Mail, armour: 2 }, { id: cutlass, name: Cutlass, weapon: { damage: 1d6 } }]
  - StartSession: { title: Boarders away }
  - StartFight: { characters: [rita, tobia, captain] }
    dice: { initiative: [9H, QS, AD] }
  - MeleeAttack: { attacker: { character: captain }, defender: { character: rita }, weapon: cutlass }
    dice: { attack: [7], 'wild:attack': [2], strength: [5], damage: [6, 2] }
  - SpendBenny: { character: rita, use: soak }
    dice: { soak: [5], 'wild:soak': [1] }
  - Distract: { character: tobia, trait: taunt, target: captain }
    dice: { test: [6], 'wild:test': [3], resist: [4], 'wild:resist': [1] }
    note: Asks whether the hat came with the ship
  - RecoverFromShaken: { character: rita }
    dice: { recovery: [5], 'wild:recovery': [2] }
  - MeleeAttack: { attacker: { character: rita }, defender: { character: captain }, weapon: sword }
    dice: { attack: [7], 'wild:attack': [6, 4], strength: [8, 3], damage: [5], raise: [6, 2] }
  - RollIncapacitation: { character: captain }
    dice: { vigor: [6, 2], 'wild:vigor': [3], injury: [6, 5], injuryDetail: [3] }
  - EndFight: {}
  - Heal: { character: rita, healer: tobia }
    dice: { healing: [6], 'wild:healing': [2] }
  - OfferTemptation: { character: rita, hindrance: Curious }
    note: Something knocks, below the chained hatch
  - AnswerTemptation: { character: rita, accept: true }
  - RollFear: { character: rita, unknowable: true }
    dice: { fear: [2], 'wild:fear': [1], neurosis: [7C] }
  - AwardExperience: { characters: [rita, tobia], amount: 5 }
  - Advance: { character: rita, attribute: spirit }
  - EndSession: {}
