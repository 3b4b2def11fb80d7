import { type Action, type JsonObject, type Layout, schemaOf, type Words } from '#ruleset';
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
  credit: Words;
  settings: JsonObject;
  commands: CatalogueCommand[];
  events: { type: string; schema: JsonObject }[];
  labels: Readonly<Record<string, Words>>;
  layout: Layout;
  actions: readonly Action[];
}

export function catalogueItem(definition: GameDefinition): CatalogueItem {
  const { id, name, version, credit, settings, layout, actions } = definition.ruleSet;
  const commands = [...definition.commands.values()].map((command): CatalogueCommand => {
    const { type, label } = command;
    const schema = schemaOf(command.data);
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
    credit,
    settings: schemaOf(settings),
    commands,
    events,
    labels: Object.fromEntries(definition.labels),
    layout,
    actions,
  };
}
