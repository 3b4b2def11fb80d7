import { useEffect, useEffectEvent, useRef } from 'react';
import { useCampaign, useSheets } from '../api/index.js';
import { useMessages } from '../i18n/index.js';
import { toast } from '../ui/index.js';
import { msg } from './locales/index.js';

/** Tells a player, on any page, of a character that they gain or lose. */
export function CharacterNews(): null {
  const [t, { me }, sheets] = [useMessages(msg), useCampaign(), useSheets().data?.items];
  const told = useRef(me.characters);
  const tell = useEffectEvent(() => {
    for (const { id, name } of sheets ?? []) {
      const plays = me.characters.includes(id);
      if (plays === told.current.includes(id)) continue;
      told.current = plays ? [...told.current, id] : told.current.filter((each) => each !== id);
      toast(plays ? t('You now play {name}.', { name }) : t('You no longer play {name}.', { name }));
    }
  });
  useEffect(() => tell(), [me.characters, sheets]);
  return null;
}
