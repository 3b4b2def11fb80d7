/** Told what long work is doing and how far it has got. Throwing from it stops the work. */
export type Progress = (what: string, done: number, total: number) => void;
