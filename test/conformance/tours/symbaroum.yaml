- ChangeSettings: { settings: { rolledAttributes: true } }
- RollCharacter: { name: Ylva }
- ChangeSettings: { settings: { rolledAttributes: false } }
- Transfer: { to: [{ character: ada, money: 50 }] }
- BuyFood: { character: ada, days: 2 }
- Eat: { character: ada }

- CreateCharacter:
    id: poacher
    name: Poacher
    kind: npc
    attributes: { accurate: 9, cunning: 9, discreet: 9, persuasive: 9, quick: 7, resolute: 9, strong: 9, vigilant: 9 }
- StartChase: { character: poacher, opponent: ada, pursuing: true }
- RollChase: { character: ada }
  dice: { test: [10] }
- AbandonChase: { character: ada }

- StartFight: { combatants: [ada, poacher] }
- Delay: { character: ada, after: poacher }
- DeclareAttack: { attacker: { character: poacher }, target: ada }
- AnswerAttack: { defender: { character: ada } }
  dice: { defence: [1] }
- ApplyDamage: { character: ada, amount: 15 }
- RollDeathTest: { character: ada }
  dice: { death: [1] }
- EndFight: {}
