import type { RouteObject } from 'react-router';

/** Under `/`: `new`. */
export const PLAY_LOBBY_ROUTES: RouteObject[] = [];

/** Under `/c/:campaign`: `table`, `me` and `characters/new`. */
export const PLAY_ROUTES: RouteObject[] = [];
