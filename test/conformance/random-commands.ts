import { type GameDefinition, type CampaignState, catalogueItem } from '#campaign';
import { cast, type Command, copy } from '#ruleset';
import type { Chance } from '#testing/chance';

const WORDS = ['thief', 'Cook', 'fighting', 'parry', 'ride', 'constructor', 'Niccolò', 'a long story'];

const at = (value, path: string) => path.split('.').reduce((inner, key) => inner?.[key], value);

/** Makes commands for any game from its published schemas, and by varying commands that are known to be good. */
export class RandomCommands {
  private readonly catalogue;
  private serial = 0;

  constructor(
    private readonly definition: GameDefinition,
    private readonly chance: Chance,
    private readonly known: Command[],
    settings?: object,
  ) {
    this.catalogue = catalogueItem(definition, settings);
  }

  /** Of the `wanted` type, if there is one and a cast to try it on. */
  next(state: CampaignState, head: number, wanted?: string): Command {
    const { chance } = this;
    const group = chance.odds(0.72) ? 'game' : chance.odds(0.55) ? 'common' : 'record';
    const alive = cast(state).filter(
      (each) => !this.definition.sheet(each, state.settings).conditions.includes('dead'),
    );
    if (alive.length < 4 || chance.odds(0.02)) return this.newcomer();
    if (wanted) return this.ofType(wanted, state, head);
    if (chance.odds(0.02)) return this.handover(chance.pick(alive), chance.pick(alive));
    if (group === 'game' && chance.odds(0.3)) return this.varied(state, head);
    const { type } = chance.pick<any>(this.catalogue.commands.filter((command) => command.group === group));
    // Retirements and new settings would soon leave nothing to play.
    if (['RetireCharacter', 'RetireCharacters', 'ChangeSettings'].includes(type) && chance.odds(0.7))
      return this.next(state, head);
    return this.ofType(type, state, head);
  }

  ofType(type: string, state: CampaignState, head: number): Command {
    const { schema } = this.catalogue.commands.find((command) => command.type === type);
    const data = this.valueOf(schema, { state, head, root: {}, siblings: {} }, true);
    if (['ChangeSession', 'StartSession', 'ImportSessionStart'].includes(type)) data.date &&= '2026-03-07';
    if (type === 'ChangeSession') data.session = state.sessions || 1;
    return { type, data: type === 'AmendEntry' ? { ...data, data: undefined } : data };
  }

  private newcomer(): Command {
    const made = this.known.filter(({ type }) => type === 'CreateCharacter');
    const data =
      made.length > 0
        ? this.chance.pick(made).data
        : { ...this.catalogue.layout.newCharacter, kind: this.chance.pick(['pc', 'npc']) };
    return {
      type: 'CreateCharacter',
      data: { ...copy(data), id: `newcomer-${++this.serial}`, name: `Newcomer ${this.serial}` },
    };
  }

  private handover(giver, { id: character }): Command {
    const item = this.chance.pick<any>(giver.items)?.id;
    if (giver.money > 1 && this.chance.odds(0.5))
      return { type: 'SplitMoney', data: { from: giver.id, among: [character, 'party'] } };
    return {
      type: 'Transfer',
      data: item ? { from: giver.id, to: [{ character, item }] } : { to: [{ character, money: 5 }] },
    };
  }

  /** A known command, as it is or with one field made anew. */
  private varied(state: CampaignState, head: number): Command {
    const playable = this.known.filter(
      (command) => this.definition.isGameRule(command) && command.type !== 'CreateCharacter',
    );
    if (playable.length === 0) return this.next(state, head);
    const { type, data } = copy(this.chance.pick(playable));
    const fields = Object.entries(this.catalogue.commands.find((command) => command.type === type).schema.properties);
    if (fields.length === 0 || this.chance.odds(0.4)) return { type, data };
    const [name, schema] = this.chance.pick(fields);
    return { type, data: { ...data, [name]: this.valueOf(schema, { state, head, root: data, siblings: data }) } };
  }

  private valueOf(schema, where, isRoot = false) {
    const { chance } = this;
    if (schema.anyOf) return this.valueOf(chance.pick(schema.anyOf), where);
    if (schema.enum) return chance.pick(schema.enum);
    if (schema['x-pick']) return this.picked(schema, where);
    if (schema.type === 'boolean') return chance.odds(0.5);
    if (schema.type === 'integer' || schema.type === 'number') {
      const [low, high] = chance.odds(0.85) ? [0, 5] : [-6, 25];
      return Math.min(schema.maximum, Math.max(schema.minimum, chance.between(low, high)));
    }
    if (schema.type === 'array') {
      const length = Math.max(schema.minItems, chance.between(1, 3));
      const values = Array.from({ length }, () => JSON.stringify(this.valueOf(schema.items, where) ?? null));
      return [...new Set(values)].map((text) => JSON.parse(text));
    }
    if (schema.type === 'object') {
      const value = isRoot ? where.root : {};
      for (const [name, inner] of Object.entries(schema.properties ?? {})) {
        if (schema.required?.includes(name) || chance.odds(0.22))
          value[name] = this.valueOf(inner, { ...where, siblings: value });
      }
      return value;
    }
    if (schema.format === 'dice') return chance.pick(['1d8', '2d6+1', '1d10!', '4dd']);
    return schema.pattern ? chance.pick(['rope', 'constructor', `thing-${++this.serial}`]) : chance.pick(WORDS);
  }

  private picked(schema, { state, head, root, siblings }) {
    const { chance } = this;
    if (schema['x-pick'] === 'entry') {
      const disputes = Object.keys(state.openDisputes).map(Number);
      if (disputes.length > 0 && chance.odds(0.4)) return chance.pick(disputes);
      return Math.max(1, head - (chance.odds(0.85) ? chance.between(0, 4) : chance.between(0, head)));
    }
    if (schema['x-pick'] === 'character')
      return schema['x-party'] && chance.odds(0.2) ? 'party' : chance.pick(cast(state).slice(-7)).id;
    const holder = state.characters[schema['x-of'] ? at(root, schema['x-of']) : (siblings.character ?? root.character)];
    const list = (holder?.kind && at(this.definition.sheet(holder, state.settings), schema['x-list'])) || [];
    const element = chance.pick<any>(
      Object.values<any>(list).filter((each) => !schema['x-having'] || each[schema['x-having']]),
    );
    return element?.id ?? element?.name ?? (typeof element === 'string' ? element : 'rope');
  }
}
