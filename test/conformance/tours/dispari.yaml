- ChangeSettings: { settings: { reactions: true, persuasion: true } }
- CreateCharacter:
    id: vera
    name: Vera
    characteristics: { cor: 5, des: 3, men: 4, ego: 4 }
    professions: [{ name: sapper, level: 5 }, { name: liar, level: 3 }]
    gear: [crossbow, grenade]
- CreateCharacter: { id: porter, name: Porter, kind: npc, characteristics: { cor: 4, des: 4, men: 4, ego: 4 } }
- RollReaction: { character: porter }
- Persuade: { speaker: { character: vera, profession: liar }, target: porter }
- AdjustSheet: { character: vera, set: { luck: 12 }, reason: A long career }
- RaiseCharacteristic: { character: vera, characteristic: des }

- StartScene: {}
- ApplyDamage: { character: vera, track: madness, amount: 12 }
- NameTrauma: { character: vera, name: cellars }
- EndScene: {}
- StartScene: {}
- FaceFear: { character: vera, fear: cellars }
  dice: { test: 3 }
- EndScene: {}

- RangedAttack: { attacker: { character: vera }, target: porter, weapon: crossbow, distance: 10 }
  dice: { attack: 0 }
- Reload: { actor: { character: vera }, weapon: crossbow }
- AreaAttack: { attacker: { character: vera }, targets: [porter], weapon: grenade, distance: 10 }
  dice: { attack: 0 }

- StartScene: {}
- MeleeAttack: { attacker: { character: porter }, defender: { character: vera }, grapple: true }
  dice: { attack: 1, defence: 1 }
- NextRound: {}
- RunGrapple: { actor: { character: porter }, opponent: { character: vera } }
  dice: { test: 1, opponent: 1 }
- EndGrapple: { character: vera }
- EndScene: {}

- ApplyDamage: { character: porter, track: stun, amount: 17 }
- Recover: { character: porter, track: stun }
- WakeCharacter: { character: porter }

- DeclareLoot:
    { character: vera, item: { id: orders, name: Orders }, opponent: { name: A courier, strength: weak }, secret: true }
- AppraiseLoot: {}

- AddExistingCharacter: { name: Veteran, characteristics: { cor: 7, des: 5, men: 5, ego: 5 }, luck: 4, wounds: 3 }
- ApplyHealing: { character: veteran, track: wounds, amount: 2 }
