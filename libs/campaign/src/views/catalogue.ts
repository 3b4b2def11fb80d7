import {
  type Action,
  type Description,
  isObject,
  type JsonObject,
  type Layout,
  own,
  schemaOf,
  type Words,
} from '#ruleset';
import type { GameDefinition } from '../state/game-definition.js';

export interface CatalogueCommand {
  type: string;
  label: Words;
  schema: JsonObject;
  /** The names, up to any colon, of the rolls that it may need. */
  rolls: readonly string[];
  /** Whether it is the game's own, one that every game has, or one about the record. */
  group: 'game' | 'common' | 'record';
  /** Whether a player may ever send it. */
  forPlayers: boolean;
}

/** All that a client needs to play a game that it has never heard of. */
export interface CatalogueItem {
  id: string;
  name: string;
  version: number;
  /** What it is like to play. */
  pitch: Words;
  credit: Words;
  /** Whether each campaign has an item of its own, made from its settings. */
  perCampaign: boolean;
  settings: JsonObject;
  commands: CatalogueCommand[];
  events: { type: string; schema: JsonObject }[];
  labels: Readonly<Record<string, Words>>;
  layout: Layout;
  actions: readonly Action[];
}

/** The schema with a campaign's own in place of some of its fields. */
function fitted(schema: JsonObject, path: readonly string[], fields: Description['fields']): JsonObject {
  const { properties, items, anyOf } = schema;
  if (isObject(items)) return { ...schema, items: fitted(items, path, fields) };
  if (Array.isArray(anyOf)) return { ...schema, anyOf: anyOf.map((each) => fitted(each as JsonObject, path, fields)) };
  if (!isObject(properties)) return schema;
  const kept = Object.entries(properties).flatMap(([name, field]): [string, JsonObject][] => {
    const inner = [...path, name];
    const other = inner.map((_, from) => own(fields, inner.slice(from).join('.'))).find((each) => each !== undefined);
    return other === null ? [] : [[name, other ?? fitted(field as JsonObject, inner, fields)]];
  });
  return { ...schema, properties: Object.fromEntries(kept) };
}

/** The game in general, or as a campaign with `campaignSettings` plays it. */
export function catalogueItem(definition: GameDefinition, campaignSettings?: object): CatalogueItem {
  const { id, version, credit, pitch = credit, settings } = definition.ruleSet;
  const { name, labels, layout, actions, fields } = definition.presentation(campaignSettings);
  const commands = [...definition.commands.values()].map((command): CatalogueCommand => {
    const { type, label } = command;
    const schema = fitted(schemaOf(command.data), [type], fields);
    if ('forPlayers' in command)
      return { type, label, schema, rolls: [], group: 'record', forPlayers: command.forPlayers };
    const group = definition.isGameRule({ type, data: {} }) ? 'game' : 'common';
    return { type, label, schema, rolls: command.rolls ?? [], group, forPlayers: command.player !== undefined };
  });
  const events = [...definition.events.values()].map(({ type, data }) => ({ type, schema: schemaOf(data) }));
  return {
    id,
    name,
    version,
    pitch,
    credit,
    perCampaign: definition.ruleSet.describe !== undefined,
    settings: fitted(schemaOf(settings), ['settings'], fields),
    commands,
    events,
    labels: Object.fromEntries(labels),
    layout,
    actions,
  };
}
