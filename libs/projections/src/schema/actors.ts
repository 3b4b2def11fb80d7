import { ERASED_NAME, OWNER, OWNER_NAME } from '#campaign';

/** Joins, as `m`, the member with this id in the campaign of projection `p`. */
export const joinActor = (id: string): string => `LEFT JOIN members m ON m.stream = p.stream AND m.id = ${id}`;

export const actorName = (id: string, erased = ERASED_NAME.en): string =>
  `CASE WHEN ${id} = '${OWNER.id}' THEN '${OWNER_NAME}' ELSE coalesce(m.name, '${erased}') END`;
