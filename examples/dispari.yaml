# Four evenings of Dispari in Trieste, in the winter of 1954. Play it with: mastro play examples/dispari.yaml
# A roll is the list of its faces, or just how many came up odd.
campaign: { id: bora, name: What the bora brought, ruleset: dispari, timeZone: Europe/Rome }
steps:
  - CreateCharacter:
      id: nives
      name: Nives Cossutta
      story: A customs officer until she opened the wrong crate. She kept the pistol and the grudge.
      characteristics: { cor: 3, des: 5, men: 4, ego: 4 }
      professions: [{ name: customs officer, level: 5 }, { name: liar, level: 2 }, { name: driver, level: 1 }]
      gear: [pistol]
  - CreateCharacter:
      id: toni
      name: Toni Bradamante
      story: A docker, and once nearly a champion. His brother Livio sailed on the Albatros and did not come home.
      characteristics: { cor: 5, des: 4, men: 3, ego: 4 }
      professions: [{ name: docker, level: 4 }, { name: boxer, level: 4 }]
      items:
        - { id: hook, name: Cargo hook, weapon: { offence: 2 } }
        - { id: coat, name: Livio’s sheepskin coat, armour: 1 }
  - CreateCharacter:
      id: elia
      name: Elia Morpurgo
      story: A doctor, struck off for asking the dead what they died of. They told him.
      characteristics: { cor: 3, des: 3, men: 6, ego: 4 }
      professions: [{ name: doctor, level: 4 }, { name: spiritist, level: 4 }]
  - CreateCharacter:
      id: stern
      name: Commendator Stern
      kind: npc
      characteristics: { cor: 3, des: 4, men: 5, ego: 5 }
      professions: [{ name: shipowner, level: 6 }]
      gear: [pistol]
  - AddNpcs: { name: Watchman, count: 2, profession: brawler, gear: [knife] }
  - AddNpcs: { template: zombie, id: bosun, name: The drowned bosun }

  - StartSession: { title: The ship that came home empty }
    playedAt: '2026-01-09T21:00:00+01:00'
  - AddNote:
      text: The Albatros, lost a year ago with all hands, drifts into the old port against the wind. Her owner, Stern, offers the three of them good money to fetch her log and not read it.
  - Transfer: { to: [{ character: party, money: 30000 }] }
    note: Half in advance
  - OpenThread: { id: the-log, kind: quest, title: Fetch the log of the Albatros }
  - OpenThread: { id: livio, kind: mystery, title: What became of Livio?, about: [toni] }
  - AddNote: { text: A lady in grey watches them from the Caffè Tommaseo. Her coffee has long gone cold. }
  - AddNote:
      {
        text: 'Stern scuttled the Albatros for the insurance, with the crew locked below. The log says so, in Livio’s hand.',
      }
    secret: true
    as: the-truth
  - RollOpposedTest:
      actor: { character: nives, characteristic: ego, profession: liar, tags: [persuasion] }
      opponent: { character: watchman-1, characteristic: men }
    dice: { test: [1, 3, 4, 5, 5, 2], opponent: [2, 3, 6, 6] }
    note: “Health inspection. Plague, probably. Do come along.”
  - RollTest: { character: toni, characteristic: des, profession: docker, difficulty: 3, tags: [agility] }
    dice: { test: 1 }
    note: Up the frozen anchor chain, in the bora
  - SpendLuck: { character: toni, use: reroll }
    dice: { test: 5 }
    note: His coat snags on a link, and holds
  - RollTest:
      character: nives
      characteristic: men
      profession: customs officer
      tags: [perception]
      helpers: [{ character: elia }]
    dice: { test: 6, 'helper:elia': 2 }
    note: The log is gone. The hatch of the hold was bolted from outside.
  - CastSpell:
      caster: { character: elia, profession: spiritist }
      effect: The ship’s cook answers one question
      power: 2
      time: hour
    dice: { test: 6, 'stress:elia': 2 }
    note: “Ask the bosun. He went ashore.”
    as: the-cook
  - StarEntry: { entry: the-cook }
  - ApplyDamage: { character: elia, track: madness, severity: moderate }
    dice: { damage: 3 }
    note: Then the other eleven start talking
  - EndSession:
      summary: The Albatros is back, with nobody aboard and no log. Her dead cook says that the bosun took it ashore.
    dice:
      {
        'experience:nives:customs officer': 3,
        'experience:nives:liar': 2,
        'experience:toni:docker': 2,
        'experience:elia:spiritist': 1,
      }

  - StartSession: { title: Warehouse eighteen }
    playedAt: '2026-01-16T21:00:00+01:00'
  - AddNote: { text: Wet footprints lead to Stern’s warehouse. His watchmen have new orders about witnesses. }
  - AddNote:
      text: The lady in grey is waiting at the gate. “I am the Contessa Valmarin. Whatever Stern pays for that book, I pay double.”
  - AddLore:
      id: contessa
      kind: person
      name: Contessa Valmarin
      aliases: [Contessa, lady in grey]
      text: A widow with a villa at Barcola, and an interest in lost ships.
  - ChangeLore: { lore: contessa, text: 'She underwrote the Albatros, and three other ships that never came home.' }
    secret: true
  - ChangeLore: { lore: stern, aliases: [Stern] }
  - AddLore: { id: albatros, kind: place, name: Albatros, text: 'A coffee freighter, lost with twelve hands.' }
  - SetStance: { character: toni, attackDice: 5, defenceDice: 3, meleeProfession: boxer }
  - StartScene: { combatants: [nives, toni, elia, watchman-1, watchman-2] }
    dice: { side: 0 }
  - MeleeAttack: { attacker: { character: watchman-1, actionDice: 5 }, defender: { character: toni }, weapon: knife }
    dice: { attack: 3, defence: 1 }
  - MeleeAttack: { attacker: { character: toni }, defender: { character: watchman-1 }, weapon: hook, powerDice: 1 }
    dice: { attack: 3, defence: 1 }
  - RangedAttack:
      attacker: { character: nives, profession: customs officer }
      target: watchman-2
      weapon: pistol
      distance: 12
      cover: 1
    dice: { attack: 6 }
  - NextRound: {}
  - AddNote: { text: The watchmen run. It is not Toni that they are looking at. }
  - DeclareAttack: { attacker: { character: bosun }, target: elia, weapon: bite }
  - AnswerAttack: { defender: { character: elia } }
    dice: { attack: 3, defence: 1 }
  - ApplyDamage: { character: nives, track: wounds, amount: 4 }
    note: The crane’s load comes down
    as: the-crate
  - OpenDispute: { entry: the-crate, reason: Nives was shooting from the gantry. The crate fell from under her. }
    as: gantry
  - RuleOnDispute:
      { dispute: gantry, verdict: upheld, reason: It is on the map. The crate was Elia’s., void: [the-crate] }
  - ApplyDamage: { character: elia, track: wounds, severity: verySerious }
    dice: { damage: 13 }
    note: Half a ton of coffee
  - SpendLuck: { character: elia, use: survive }
    note: Eleven cold pairs of hands take the weight
    as: cold-hands
  - StarEntry: { entry: cold-hands }
  - NextRound: {}
  - RangedAttack:
      { attacker: { character: nives, profession: customs officer }, target: bosun, weapon: pistol, distance: 8 }
    dice: { attack: 7 }
  - MeleeAttack:
      { attacker: { character: toni, actionDice: 8 }, defender: { character: bosun }, weapon: hook, powerDice: 3 }
    dice: { attack: 4, defence: 1 }
    note: The bosun lets go of the log, and looks grateful
  - EndScene: {}
  - GiveFirstAid: { healer: { character: nives, modifier: 2 }, patient: elia }
    dice: { test: 4 }
    note: With his own bag, and his own textbook open on the floor
  - VoteOnLoot:
      votes:
        - { character: nives, choice: The bosun’s knife }
        - { character: toni, choice: The bosun’s whistle }
        - { character: elia, choice: The bosun’s whistle }
  - DeclareLoot:
      character: toni
      item: { id: whistle, name: The bosun’s whistle }
      opponent: { name: The drowned bosun, strength: strong }
  - Transfer: { from: toni, to: [{ character: elia, item: whistle }] }
  - CloseThread: { thread: the-log, outcome: 'They have it, and they mean to read it.' }
  - AddNote: { text: 'Elia is carried to the nuns in the Contessa’s car. She asks for nothing, yet.' }
  - EndSession:
      summary: A fight in Stern’s warehouse wins the log from the drowned bosun, and all but costs Elia his life.
    dice: { 'experience:nives:customs officer': 4, 'experience:toni:boxer': 4, 'loot:whistle': 4, 'bonus:whistle': 2 }

  - Recover: { character: elia, track: wounds, periods: 4, care: true }
    note: A month with the nuns
  - Recover: { character: toni, track: wounds, meanwhile: true }
    dice: { recovery: 3 }
  - Train: { character: nives, profession: navigator, meanwhile: true }
    note: To make sense of the log
  - AddLore: { id: zeno, kind: person, name: Zeno, text: 'A pawnbroker in Cavana, who is always giving up smoking.' }
  - Transfer: { to: [{ character: party, money: 20000 }] }
    note: Borrowed from Zeno
  - OpenThread:
      {
        id: the-loan,
        kind: debt,
        title: Zeno’s loan,
        about: [zeno],
        amount: 24000,
        text: 'Twenty thousand, and four for his trouble. Due at Easter.',
      }
  - Transfer: { from: party, to: [{ money: 21000 }] }
    note: The nuns

  - StartSession: { title: All hands }
    playedAt: '2026-01-23T21:00:00+01:00'
  - DescribeAbility: { character: elia, item: whistle, text: Any drowned sailor who hears it must come on deck. }
  - RollTest: { character: nives, characteristic: men, profession: navigator, difficulty: 2 }
    dice: { test: 3 }
    note: The last position is a flat calm, four miles from shore
  - RevealEntry: { entry: the-truth }
  - ApplyDamage: { character: toni, track: madness, amount: 4 }
    note: He knows the handwriting
    as: handwriting
  - StarEntry: { entry: handwriting }
  - CloseThread: { thread: livio, outcome: 'He kept the log to the last, and wrote down who bolted the hatch.' }
  - StartChase: { pursuer: toni, quarry: stern, distance: short, byMuscle: true }
  - RunChase: { pursuer: { character: toni, profession: docker, borderline: true }, quarry: { character: stern } }
    dice: { pursuer: 2, quarry: 3, 'fatigue:toni': 3, 'fatigue:stern': 1 }
    note: Down the Molo Audace, in the dark
    as: the-pier
  - OpenDispute: { entry: the-pier, reason: Toni has worked this pier for twenty years. Docker should count in full. }
    as: full-docker
  - CommentOnDispute: { dispute: full-docker, text: He has never once been seen to run on it. }
  - RuleOnDispute:
      { dispute: full-docker, verdict: rejected, reason: Knowing the pier is half of it. The other half is legs. }
  - EndChase: { pursuer: toni, quarry: stern }
    note: Stern reaches his launch, and casts off
  - CastSpell:
      caster: { character: elia, profession: spiritist, item: whistle }
      effect: The crew of the Albatros reports to its owner
      power: 3
      time: tenMinutes
      targets: [stern]
      resistWith: ego
      damage: madness
    dice: { test: 10, 'stress:elia': 2, 'resist:stern': 2 }
  - NameTrauma: { character: stern, name: Terror of still water }
  - AddNote:
      text: At dawn the police find Stern in his launch, dictating a confession to nobody. The wind has dropped and the Albatros is gone. Toni leaves the coat on the pier, and by noon that is gone too.
      characters: [toni, stern]
  - Transfer: { from: toni, to: [{ item: coat }] }
  - SplitMoney: { among: [nives, toni, elia], amount: 15000 }
    note: A share each
  - EndSession:
      summary: The log shows that Stern sank his own ship. Elia calls up her crew, and Stern confesses.
    dice: { 'experience:nives:navigator': 1, 'experience:elia:spiritist': 4 }

  - StartSession: { title: The lady in grey, present: [nives, toni] }
    playedAt: '2026-01-30T21:00:00+01:00'
  - AdvanceTime: { days: 3, hours: 19 }
  - AddNote: { text: 'Zeno counts the notes twice, and lights his last cigarette.' }
  - UpdateThread: { thread: the-loan, paid: 9000, from: party, text: A first instalment to Zeno }
  - OpenThread: { kind: promise, title: Bring the log to the Contessa, about: [contessa] }
  - OpenThread: { kind: mystery, title: Who told Stern to bolt the hatch?, about: [stern] }
  - AddNote:
      text: |-
        Tea at Barcola. The Contessa has four ships in bottles on her mantelpiece, and one is the *Albatros*.
        The other three are **filling with water**.
    as: bottles
  - StarEntry: { entry: bottles }
  - AddNote: { text: 'Out in the gulf, against the wind, a ship sounds her horn.' }
  - EndSession:
      summary: With Stern in the Coroneo prison, the Contessa calls in her favour. She wants the log, and she wants it before the next ship comes home.
