import { labelsFrom } from '#ruleset';

/** Each house rule's help carries its credit. */
export const settingLabels = labelsFrom({
  'settings.actAfterShaken': ['Act after recovering', 'Agire dopo essersi ripresi'],
  'settings.actAfterShaken.help': [
    'When off, acting in the round of a recovery from Shaken needs a raise.',
    'Se disattivata, per agire nel round in cui ci si riprende serve un incremento.',
  ],
  'settings.epicDeath': ['Epic death', 'Morte epica'],
  'settings.epicDeath.help': [
    'A player character killed by a roll may put death off, to die a hero later. Inspired by an unnamed blog.',
    'Un personaggio ucciso da un tiro può rinviare la morte, per morire poi da eroe. Ispirata a un blog di cui non si conosce il nome.',
  ],
  'settings.simpleFear': ['Simple fear', 'Paura semplificata'],
  'settings.simpleFear.help': [
    'The Spirit roll itself gives the effect of fear. By Richard Mardoc.',
    'L’effetto della paura si legge dal tiro di Spirito. Di Richard Mardoc.',
  ],
  'settings.controlledFalls': ['Controlled falls', 'Cadute controllate'],
  'settings.controlledFalls.help': [
    'Agility softens a drop that is taken knowingly. By Antonio Rossetti.',
    'L’Agilità attutisce un salto fatto di proposito. Di Antonio Rossetti.',
  ],
  'settings.chaseLength': ['Chase length', 'Durata degli inseguimenti'],
  'settings.chaseLength.help': [
    'A chase ends when the fugitive has enough red cards. By Antonio Rossetti.',
    'L’inseguimento finisce quando chi fugge ha abbastanza carte rosse. Di Antonio Rossetti.',
  ],
  'settings.sanity': ['Sanity', 'Sanità mentale'],
  'settings.sanity.help': [
    'Fear of the unknowable costs sanity and brings neuroses. By Richard Mardoc.',
    'La paura dell’inconoscibile costa sanità mentale e porta nevrosi. Di Richard Mardoc.',
  ],
  'settings.distract': ['Distract', 'Distrarre'],
  'settings.distract.help': [
    'One opposed roll stands for tricks, tests of will and suppressive fire. By Richard Mardoc.',
    'Un tiro contrapposto sostituisce trucchi, prove di volontà e fuoco di soppressione. Di Richard Mardoc.',
  ],
  'settings.temptation': ['Temptation', 'Tentazione'],
  'settings.temptation.help': [
    'A Benny is offered to bring a Hindrance into play. By Richard Mardoc.',
    'Si offre un Benny per mettere in gioco uno Svantaggio. Di Richard Mardoc.',
  ],
  'settings.scatter': ['Scatter', 'Deviazione'],
  'settings.scatter.help': [
    'A missed throw strays further the worse the roll. By Antonio Rossetti.',
    'Un lancio mancato devia tanto più quanto peggiore è il tiro. Di Antonio Rossetti.',
  ],
  'settings.nonlethalLimit': ['Nonlethal limit', 'Limite al non letale'],
  'settings.nonlethalLimit.help': [
    'Two raises of damage make a nonlethal blow lethal. By Antonio Rossetti.',
    'Due incrementi nel danno rendono letale un colpo non letale. Di Antonio Rossetti.',
  ],
  'settings.mercifulBullets': ['Merciful bullets', 'Proiettili pietosi'],
  'settings.mercifulBullets.help': [
    'A called shot can leave its victim a better chance to live. By Antonio Rossetti.',
    'Un colpo mirato può lasciare alla vittima più speranze di vivere. Di Antonio Rossetti.',
  ],
  'settings.selfLeadership': ['Self-leadership', 'Comando su di sé'],
  'settings.selfLeadership.help': [
    'A leader with an ally nearby shares the bonus of their own Edges. By Stefano Buscio.',
    'Chi comanda con un alleato vicino riceve anche il bonus dei propri Vantaggi. Di Stefano Buscio.',
  ],
});
