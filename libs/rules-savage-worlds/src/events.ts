import type { AnyEventType } from '#ruleset';
import { advanceTaken, experienceAwarded } from './characters/advancement.js';
import { characterCreated } from './characters/creation.js';
import { chaseEnded, chaseStarted } from './chases/chase.js';
import { cardChosen, manoeuvred } from './chases/manoeuvre.js';
import { attackResolved } from './fights/attack.js';
import { magazineChanged } from './fights/ranged.js';
import { fightEnded, recoveryTried, roundStarted } from './fights/rounds.js';
import { fateDecided, injured } from './harm/dying.js';
import { fell } from './harm/hazards.js';
import { woundsHealed } from './harm/healing.js';
import { damageShrugged, damageTaken, knockedOut, shaken, soaked, unshaken, vitalsSpared } from './harm/wounds.js';
import { distracted } from './house/distract.js';
import { diedAHero, lastSceneStaged, pactDue, pactMade } from './house/epic-death.js';
import { fearResolved } from './house/fear.js';
import { alliesLed } from './house/leadership.js';
import { neurosisGained, neurosisNamed, sanityRestored } from './house/sanity.js';
import { throwLanded } from './house/scatter.js';
import { temptationAnswered, temptationOffered, temptedAgain } from './house/temptation.js';
import { actionTaken } from './traits/action.js';
import { benniesDealt, benniesGained, bennySpent } from './traits/bennies.js';
import { testResolved } from './traits/test.js';
import type { SavageWorlds } from './game.js';

export const events: AnyEventType<SavageWorlds>[] = [
  characterCreated,
  testResolved,
  actionTaken,
  benniesDealt,
  bennySpent,
  benniesGained,
  roundStarted,
  fightEnded,
  recoveryTried,
  attackResolved,
  magazineChanged,
  damageTaken,
  shaken,
  unshaken,
  damageShrugged,
  soaked,
  knockedOut,
  vitalsSpared,
  fell,
  fateDecided,
  injured,
  woundsHealed,
  chaseStarted,
  chaseEnded,
  manoeuvred,
  cardChosen,
  experienceAwarded,
  advanceTaken,
  fearResolved,
  neurosisGained,
  neurosisNamed,
  sanityRestored,
  distracted,
  throwLanded,
  temptationOffered,
  temptedAgain,
  temptationAnswered,
  pactMade,
  pactDue,
  lastSceneStaged,
  diedAHero,
  alliesLed,
];
