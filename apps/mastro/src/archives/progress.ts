/** A callback through which long work reports its stage and progress. Throwing from it stops the work. */
export type Progress = (what: string, done: number, total: number) => void;
