import { type Character, excerpt, listed, nearMiss, PARTY } from '#ruleset';
import { msg } from '../locales/index.js';
import { Doubt } from './doubt.js';
import { Phrase } from './phrase.js';
import { OF, THE, THE_PARTY } from './vocabulary.js';

const MOST_LISTED = 5;

/** Finds a character by a whole name, by one word of it, or by `#id`. */
export class Cast {
  private readonly byName = new Map<string, Character[]>();
  private readonly byWord = new Map<string, Character[]>();

  constructor(private readonly characters: readonly Character[]) {
    const add = (index: Map<string, Character[]>, key: string, character: Character): void => {
      if (!index.get(key)?.push(character)) index.set(key, [character]);
    };
    for (const character of characters) {
      const name = Phrase.of(character.name).withoutArticle();
      add(this.byName, name.key, character);
      for (const key of new Set(name.keys))
        if (/\p{L}/u.test(key) && !THE.has(key) && !OF.has(key)) add(this.byWord, key, character);
    }
  }

  /** An id, or the party. A name that fits several is a doubt, and one that fits nobody gives nothing. */
  find(typed: Phrase): string | Doubt | undefined {
    const { key, keys } = typed.withoutArticle();
    if (keys[0] === '#') return this.characters.find(({ id }) => id === typed.slice(1).key)?.id;
    if (THE_PARTY.has(key) && !this.byName.has(key)) return PARTY;
    const [named = [], inPart = []] = [this.byName.get(key), this.byWord.get(key)];
    const inPlay = [named, inPart].map((some) => some.filter(({ retired }) => !retired));
    const found = [...inPlay, named].find((some) => some.length > 0) ?? [];
    if (found.length < 2) return found[0]?.id;
    const names = found.slice(0, MOST_LISTED).map(({ name, id }) => `${name} (#${id})`);
    return new Doubt(
      msg('“{name}” fits several characters: {names}. Write the whole name, or what is in the brackets.', {
        name: typed.typed,
        names: listed(found.length > MOST_LISTED ? [...names, '…'] : names),
      }),
    );
  }

  /** The name that may have been meant. */
  nearest(typed: Phrase): string | undefined {
    const { key } = typed.withoutArticle();
    const [name, word] = [nearMiss(key, this.byName.keys()), nearMiss(key, this.byWord.keys())];
    return (name ? this.byName.get(name) : word ? this.byWord.get(word) : undefined)?.[0]?.name;
  }

  unknown(typed: Phrase): Doubt {
    const [name, near] = [excerpt(typed.typed), this.nearest(typed)];
    return new Doubt(
      near
        ? msg('No character is called “{name}”. Did you mean {near}?', { name, near })
        : msg('No character is called “{name}”.', { name }),
    );
  }
}
