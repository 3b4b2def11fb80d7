- CreateCharacter:
    id: stoker
    name: Stoker
    kind: npc
    characteristics: { strength: 12, dexterity: 10, knowledge: 10, will: 10, perception: 10 }
    vitality: 20
    defence: 12
    initiative: 10
    skills: [{ name: shovel, value: 10 }]
    items: [{ id: shovel, name: Shovel, weapon: { skill: shovel, damage: 1d6 } }]
- CreateCharacter:
    id: trimmer
    name: Trimmer
    kind: npc
    characteristics: { strength: 12, dexterity: 10, knowledge: 10, will: 10, perception: 10 }
    vitality: 20
    defence: 12
    initiative: 10
- DeclareAttack: { attacker: { character: stoker }, target: trimmer, weapon: shovel }
- AnswerAttack: { defender: { character: trimmer, defence: fullDodge } }
- EndFight: {}
- ApplyDamage: { character: stoker, amount: 12 }
  dice: { knockout: [1] }
- WakeUp: { character: stoker }
- ApplyDamage: { character: stoker, amount: 8 }
- ConfirmDeath: { character: stoker }
