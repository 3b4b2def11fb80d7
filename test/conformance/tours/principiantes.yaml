- RollTest: { character: lola, kind: circumstantial }
- JudgeTest: { character: lola, verdict: success }
- CreateCharacter: { id: mozo, name: Mozo, kind: npc, characteristics: { strength: 1, agility: 1, constitution: 1 } }
- DeclareAttack: { attacker: { character: mozo }, target: lola }
- AnswerAttack: { defender: { character: lola } }
  dice: { attack: [1] }
