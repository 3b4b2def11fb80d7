import { Flag, Int, OneOf } from '#ruleset';
import type { Routes } from '../route.js';

export class ChronicleQuery {
  @OneOf(['html', 'markdown'], { default: 'html' }) format?: 'html' | 'markdown';
  @OneOf(['table', 'gm'], { default: 'table', description: 'Only a GM gets the secrets, and only by asking.' })
  view?: 'table' | 'gm';
  @Int({ min: 1, optional: true, description: 'The first session.' }) from?: number;
  @Int({ min: 1, optional: true, description: 'The last session.' }) to?: number;
  @Flag({ default: false, description: 'Tells every roll, with its dice.' }) dice?: boolean;
}

export const chronicleRoutes = {
  'GET /v1/campaigns/{campaign}/chronicle': {
    id: 'Chronicle.get',
    access: 'member',
    summary: 'The campaign, or some of its sessions, as a book in one file',
    query: ChronicleQuery,
    produces: ['text/html', 'text/markdown'],
  },
} satisfies Routes;
