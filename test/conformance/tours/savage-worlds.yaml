- ChangeSettings: { settings: { simpleFear: false } }
- CreateCharacter:
    name: Dario
    attributes: &average { agility: 6, smarts: 6, spirit: 6, strength: 6, vigor: 6 }
    skills: [{ name: shooting, die: 8 }, { name: throwing, die: 6 }]
    edges: [{ name: Command, leadership: { bonus: 1, appliesTo: recovery } }]
    items:
      - { id: pistol, name: Pistol, weapon: { damage: 2d6, firearm: true } }
      - { id: grenade, name: Grenade, weapon: { damage: 3d6, shortRange: 5 } }
- CreateCharacter: { name: Bruna, attributes: *average }
- CreateCharacter: { name: Lookout, kind: npc, attributes: *average }

- RangedAttack: { attacker: { character: dario }, target: lookout, weapon: pistol }
  dice: { attack: [2], 'wild:attack': [2] }
- SuppressiveFire: { attacker: { character: dario }, weapon: pistol, targets: [lookout] }
- Reload: { character: dario, weapon: pistol }
- StartChase: { fugitive: dario, length: short }
- Manoeuvre: { character: dario }
  dice: { manoeuvre: [6, 2], 'wild:manoeuvre': [2], cards: [4S, KS] }
- KeepCard: { character: dario, card: 4S }
- EndChase: {}
- ThrowAreaWeapon: { attacker: { character: dario }, weapon: grenade, distance: 5, targets: [lookout] }

- RollFear: { character: dario, unknowable: true }
  dice: { fear: [3], 'wild:fear': [2], neurosis: [red-joker] }
- NameNeurosis: { character: dario, neurosis: phobia }
- RollTherapy: { character: dario }

- ApplyDamage: { character: dario, damage: 21 }
- RollIncapacitation: { character: dario }
  dice: { vigor: [5], 'wild:vigor': [2] }
- RollBleeding: { character: dario }
  dice: { vigor: [6, 5], 'wild:vigor': [2] }
- AdvanceTime: { days: 5 }
- HealNaturally: { character: dario }
  dice: { vigor: [6, 6, 5], 'wild:vigor': [2] }

- ApplyDamage: { character: bruna, damage: 21 }
- RollIncapacitation: { character: bruna }
  dice: { vigor: [3], 'wild:vigor': [2] }
- MakePact: { character: bruna }
- StartSession: {}
- EndSession: {}
- StartSession: {}
- EndSession: {}
- StartSession: {}
- StageLastScene: { character: bruna }
- DieAHero: { character: bruna, story: She stays behind to fire the magazine }
- EndSession: {}

- AddExistingCharacter:
    { name: Veteran, attributes: { agility: 10, smarts: 8, spirit: 8, strength: 8, vigor: 10 }, bennies: 1, wounds: 1 }
- ApplyWounds: { character: veteran, amount: 2 }
- ApplyHealing: { character: veteran, amount: 3 }
