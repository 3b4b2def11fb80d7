# Two treasure hunters meet a bandit on the forest's edge. Play it with: mastro play examples/symbaroum.yaml
campaign: { id: forest-edge, name: The edge of the forest, ruleset: symbaroum }
steps:
  - CreateCharacter:
      id: ada
      name: Ada
      attributes:
        { accurate: 13, cunning: 10, discreet: 9, persuasive: 5, quick: 11, resolute: 10, strong: 15, vigilant: 7 }
      abilities: [{ name: Shield fighter, level: adept }, { name: Recovery }]
      experience: 10
      items:
        - { id: sword, name: Sword, weapon: { die: 8 } }
        - { id: leather, name: Leather armour, armour: light }
        - { id: shield, name: Shield, shield: 1 }
  - CreateCharacter:
      id: fenn
      name: Fenn
      attributes:
        { accurate: 10, cunning: 13, discreet: 11, persuasive: 9, quick: 10, resolute: 13, strong: 5, vigilant: 9 }
      abilities: [{ name: Healer, level: adept }, { name: Witchsight, kind: power }]
      corruption: { permanent: 2 }
      items:
        - { id: bow, name: Hunting bow, weapon: { kind: bow } }
        - { id: arrows, name: Arrows, quantity: 10, projectile: plain }
        - { id: herbs, name: Herbal remedy, quantity: 2 }
  - CreateCharacter:
      id: bandit
      name: Red Harl
      kind: npc
      attributes:
        { accurate: 12, cunning: 10, discreet: 10, persuasive: 10, quick: 11, resolute: 10, strong: 13, vigilant: 9 }
      defence: 8
      damage: 6
      armour: 2

  - StartSession: { title: The sunken shrine }
  - StartScene: { title: Smoke among the ruins }
  - UseAbility: { character: fenn, ability: Witchsight, test: { attribute: vigilant } }
    dice: { test: [6], temporary: [3] }
    note: The shrine casts a shadow that is not its own
  - RollTest:
      character: fenn
      attribute: discreet
      group: [ada]
      against: { characters: [bandit], attribute: vigilant }
    dice: { test: [16] }
    note: Ada's shield rings on a stone
  - StartFight: { combatants: [ada, fenn, bandit] }
  - Move: { character: bandit, movement: move, target: ada }
  - MeleeAttack: { attacker: { character: bandit }, defender: { character: ada } }
    dice: { defence: [20], armour: [2] }
  - MeleeAttack: { attacker: { character: ada }, defender: { character: bandit }, weapon: sword }
    dice: { attack: [18] }
  - Reroll: { character: ada, pay: experience }
    dice: { attack: [1], damage: [6], critical: [4] }
  - ChoosePain: { character: ada, choice: prone }
  - Move: { character: fenn, movement: clearLine }
  - RangedAttack: { attacker: { character: fenn }, defender: { character: bandit }, weapon: bow, ammunition: arrows }
    dice: { attack: [15] }
  - NextTurn: {}
  - Move: { character: bandit, movement: standQuickly, outcome: success }
  - Move: { character: bandit, movement: withdraw }
  - MeleeAttack: { attacker: { character: ada }, defender: { character: bandit }, weapon: sword, reaction: free }
    dice: { attack: [9], damage: [7] }
  - EndFight: {}
  - RecoverProjectiles: { character: fenn }
    dice: { 'projectiles:arrows': [4] }
  - GiveFirstAid: { character: fenn, patient: ada, herbs: herbs }
    dice: { test: [8], healing: [5] }
  - Transfer:
      to:
        - { character: party, money: 340 }
        - { character: fenn, item: { id: mask, name: Bronze mask } }
  - GainCorruption: { character: fenn, temporary: 2 }
    dice: { corruption: [1] }
    note: He tries the mask on
  - EndScene: {}
  - LearnAbility: { character: ada, name: Acrobatics }
  - AdvanceTime: { days: 1 }
  - EndSession: {}
