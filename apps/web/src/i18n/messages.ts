import { useMemo } from 'react';
import { type Msg, translate, type Values, type Words } from '#i18n';
import { useLanguage } from './language.js';

/** Refuses a string that is made at run time, which no catalogue could hold. */
type Literal<S extends string> = string extends S ? never : S;

/** A catalogue's `msg` that gives text in the reader's language. It also translates `Words` made elsewhere. */
export interface Translator {
  <S extends string>(message: Literal<S> | Words, values?: Values): string;
  as(this: void, context: string, english: string, values?: Values): string;
}

/** Call the result `t`: that is the name under which `npm run messages` looks for it. */
export function useMessages(msg: Msg): Translator {
  const language = useLanguage();
  return useMemo(() => {
    const as: Translator['as'] = (context, english, values) => translate(msg.as(context, english, values), language);
    const t = (message: string | Words, values?: Values): string =>
      typeof message === 'string' ? as('', message, values) : translate(message, language);
    return Object.assign(t, { as });
  }, [msg, language]);
}
