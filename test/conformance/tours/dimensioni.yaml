- CreateCharacter:
    id: stoker
    name: Stoker
    kind: npc
    characteristics: { strength: 12, dexterity: 10, knowledge: 10, will: 10, perception: 10 }
    vitality: 20
    defence: 12
    initiative: 10
- ApplyDamage: { character: stoker, amount: 12 }
  dice: { knockout: [1] }
- WakeUp: { character: stoker }
- ApplyDamage: { character: stoker, amount: 8 }
- ConfirmDeath: { character: stoker }
