import { z } from 'zod';
import { Flag, Id, Int, Name, OneOf } from '#ruleset';
import { Paging, SEQ } from '../common.js';
import type { Routes } from '../route.js';
import { pageOf } from '../schema.js';
import { TimelineItem } from './entries.js';

export class TimelineFilter extends Paging {
  @Int({ ...SEQ, description: 'Only entries before this seq.' }) before?: number;
  @OneOf(['asc', 'desc'], { default: 'asc' }) order?: 'asc' | 'desc';
  @Int({ min: 1, optional: true }) session?: number;
  @Id({ optional: true, description: 'Entries that name this character or change their sheet.' }) character?: string;
  @Id({ optional: true, description: 'Standing entries that mention this page of lore, or this character.' })
  lore?: string;
  @Id({ optional: true, description: 'Standing entries that belong to this thread.' }) thread?: string;
  @Int({ ...SEQ, min: 1, description: 'Only entries up to this one, with lore and threads as they stood then.' })
  at?: number;
  @Name({ optional: true, description: 'An event’s type, such as DamageTaken.' }) event?: string;
  @OneOf(['items', 'story', 'diary'], {
    optional: true,
    description: 'Entries in which items change hands; the story without its mechanics; or players’ diaries.',
  })
  topic?: 'items' | 'story' | 'diary';
  @Flag({ description: 'True for the starred moments alone.' }) starred?: boolean;
  @Name({
    optional: true,
    description: 'Words in any order, or a "phrase", whatever the case, accents and apostrophes.',
  })
  q?: string;
}

export const timelineRoutes = {
  'GET /v1/campaigns/{campaign}/timeline': {
    id: 'Timeline.timeline',
    access: 'member',
    summary: 'The entries, filtered and paged',
    query: TimelineFilter,
    answer: pageOf(TimelineItem),
  },
  'GET /v1/campaigns/{campaign}/entries/{seq}': {
    id: 'Timeline.entry',
    access: 'member',
    summary: 'One entry',
    params: { seq: z.int() },
    answer: TimelineItem,
  },
  'GET /v1/campaigns/{campaign}/feed': {
    id: 'Feed.follow',
    access: 'member',
    summary: 'Server-sent events, one for each new entry',
    headers: { 'last-event-id': 'Resume after this seq. Without it, the feed starts at the head.' },
    produces: ['text/event-stream'],
  },
} satisfies Routes;
