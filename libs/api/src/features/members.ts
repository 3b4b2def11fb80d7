import { z } from 'zod';
import type { Role } from '#ledger';
import { CharacterId, Flag, Name, OneOf } from '#ruleset';
import { role } from '../common.js';
import type { Routes } from '../route.js';
import { listOf, named } from '../schema.js';

export const MemberView = named(
  'Member',
  z.object({
    id: z.string(),
    name: z.string(),
    role,
    characters: z.array(z.string()),
    /** False after an import, until a new token is made. */
    hasToken: z.boolean(),
  }),
);
export type MemberView = z.infer<typeof MemberView>;

export const IssuedToken = named('IssuedToken', MemberView.extend({ token: z.string() }));
export type IssuedToken = z.infer<typeof IssuedToken>;

export class NewMember {
  @Name() name!: string;
  @OneOf(role.options) role!: Role;
  @CharacterId({ list: { unique: true }, optional: true, description: 'The player characters that a player plays.' })
  characters?: string[];
}

export class MemberChange {
  @Name({ optional: true }) name?: string;
  @OneOf(role.options, { optional: true }) role?: Role;
  @CharacterId({ list: { unique: true }, optional: true }) characters?: string[];
}

export class Removal {
  @Flag({ default: false, description: 'Also erases the name from past entries.' }) erase?: boolean;
}

export const memberRoutes = {
  'GET /v1/campaigns/{campaign}/members': {
    id: 'Members.list',
    access: 'gm',
    summary: 'The members',
    answer: listOf(MemberView),
  },
  'POST /v1/campaigns/{campaign}/members': {
    id: 'Members.add',
    access: 'gm',
    summary: 'Add a member; the token is shown this once',
    status: 201,
    headers: { 'idempotency-key': 'A retry gives the same member, with a fresh token.' },
    body: NewMember,
    answer: IssuedToken,
  },
  'PATCH /v1/campaigns/{campaign}/members/{member}': {
    id: 'Members.change',
    access: 'gm',
    summary: 'Change a member’s name, role or characters',
    body: MemberChange,
    answer: MemberView,
  },
  'DELETE /v1/campaigns/{campaign}/members/{member}': {
    id: 'Members.remove',
    access: 'gm',
    summary: 'Remove a member; their token stops working and their feeds close',
    status: 204,
    query: Removal,
  },
  'POST /v1/campaigns/{campaign}/members/{member}/token': {
    id: 'Members.renew',
    access: 'gm',
    summary: 'Give a member a new token; the old one stops working',
    status: 201,
    answer: IssuedToken,
  },
} satisfies Routes;
