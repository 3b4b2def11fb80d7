import type { Audience } from '#campaign';
import type { ProjectionWriter } from '../../projecting/writer.js';
import type { Query } from '../../visibility/visible-rows.js';
import { ROLLER } from './tally.js';

/** The dice of one roll. `character` is empty for the GM's own. */
export interface Throw {
  character: string;
  actor: string;
  source: string;
  sides: number;
}

export type FaceCount = [character: string, actor: string, source: string, sides: number, face: number, times: number];

/** How often each face came up, by roller and size of die. */
export class FaceCounts {
  private readonly throws = new Map<string, { dice: Throw; times: Map<number, number> }>();

  add(dice: Throw, faces: readonly number[]): void {
    const key = `${dice.character} ${dice.source} ${dice.sides} ${dice.actor}`;
    let counts = this.throws.get(key);
    if (!counts) this.throws.set(key, (counts = { dice, times: new Map() }));
    for (const face of faces) counts.times.set(face, (counts.times.get(face) ?? 0) + 1);
  }

  addRows(rows: readonly ThrowRow[]): void {
    for (const row of rows) this.add(row, row.faces.split(' ').map(Number));
  }

  get all(): FaceCount[] {
    return [...this.throws.values()].flatMap(({ dice: { character, actor, source, sides }, times }) =>
      [...times].map(([face, count]): FaceCount => [character, actor, source, sides, face, count]),
    );
  }
}

export interface ThrowRow extends Throw {
  faces: string;
}

/** Makes a query of rolls give the `ThrowRow` of each that has faces. */
export function throwsAmong(rolls: Query): Query {
  return rolls
    .addSelect(`coalesce(r.character, '')`, 'character')
    .addSelect(ROLLER, 'actor')
    .addSelect('r.source', 'source')
    .addSelect('r.sides', 'sides')
    .addSelect('r.faces', 'faces')
    .andWhere(`r.faces <> ''`);
}

/** One statement, however many faces there are: `rows` makes a row of each item of a JSON list. */
const addFaces = (rows: string): string =>
  `INSERT INTO projected_faces (projection, audience, character, actor, source, sides, face, times)
   SELECT CAST(? AS integer), CAST(? AS text), value ->> 0, value ->> 1, value ->> 2,
     CAST(value ->> 3 AS integer), CAST(value ->> 4 AS integer), CAST(value ->> 5 AS integer) FROM ${rows} WHERE true
   ON CONFLICT (projection, character, actor, source, sides, face, audience)
   DO UPDATE SET times = projected_faces.times + excluded.times`;

const [ON_SQLITE, ON_POSTGRES] = [addFaces('json_each(?)'), addFaces('json_array_elements(CAST(? AS json))')];

export async function saveFaces(writer: ProjectionWriter, audience: Audience, { all }: FaceCounts): Promise<void> {
  const sql = writer.manager.dataSource.options.type === 'postgres' ? ON_POSTGRES : ON_SQLITE;
  if (all.length > 0) await writer.run(sql, audience, JSON.stringify(all));
}
