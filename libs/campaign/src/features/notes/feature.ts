import type { Feature } from '../../state/feature.js';
import { addNote, noteAdded } from './notes.js';

export const notes: Feature = { rules: [addNote], events: [noteAdded] };
