import type { Words } from '#ruleset';
import { msg } from './locales/index.js';

/** Each house rule's help carries its credit. */
export const settingLabels: Record<string, Words> = {
  'settings.actAfterShaken': msg('Act after recovering'),
  'settings.actAfterShaken.help': msg('When off, acting in the round of a recovery from Shaken needs a raise.'),
  'settings.epicDeath': msg('Epic death'),
  'settings.epicDeath.help': msg(
    'A player character killed by a roll may put death off, to die a hero later. Inspired by an unnamed blog.',
  ),
  'settings.simpleFear': msg('Simple fear'),
  'settings.simpleFear.help': msg('The Spirit roll itself gives the effect of fear. By Richard Mardoc.'),
  'settings.controlledFalls': msg('Controlled falls'),
  'settings.controlledFalls.help': msg('Agility softens a drop that is taken knowingly. By Antonio Rossetti.'),
  'settings.chaseLength': msg('Chase length'),
  'settings.chaseLength.help': msg('A chase ends when the fugitive has enough red cards. By Antonio Rossetti.'),
  'settings.sanity': msg('Sanity'),
  'settings.sanity.help': msg('Fear of the unknowable costs sanity and brings neuroses. By Richard Mardoc.'),
  'settings.distract': msg('Distract'),
  'settings.distract.help': msg(
    'One opposed roll stands for tricks, tests of will and suppressive fire. By Richard Mardoc.',
  ),
  'settings.temptation': msg('Temptation'),
  'settings.temptation.help': msg('A Benny is offered to bring a Hindrance into play. By Richard Mardoc.'),
  'settings.scatter': msg('Scatter'),
  'settings.scatter.help': msg('A missed throw strays further the worse the roll. By Antonio Rossetti.'),
  'settings.nonlethalLimit': msg('Nonlethal limit'),
  'settings.nonlethalLimit.help': msg('Two raises of damage make a nonlethal blow lethal. By Antonio Rossetti.'),
  'settings.mercifulBullets': msg('Merciful bullets'),
  'settings.mercifulBullets.help': msg(
    'A called shot can leave its victim a better chance to live. By Antonio Rossetti.',
  ),
  'settings.selfLeadership': msg('Self-leadership'),
  'settings.selfLeadership.help': msg(
    'A leader with an ally nearby shares the bonus of their own Edges. By Stefano Buscio.',
  ),
};
