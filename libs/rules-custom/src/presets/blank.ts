import type { OwnGame } from '../definition/shapes.js';

export const blank: OwnGame = { name: 'Our game', stats: [], derived: [], tracks: [], rolls: [] };
