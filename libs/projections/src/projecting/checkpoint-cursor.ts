import { setTimeout as sleep } from 'node:timers/promises';
import type { Edit } from './batch.js';
import type { Checkpoint, Checkpoints } from './checkpoints.js';

/** Someone else has moved the checkpoint, or written ahead of it. */
export class Overtaken extends Error {}

/** Whoever has written no step for this long is taken to have died. */
const STEP_PATIENCE_MS = 500;

/** A checkpoint as one runner last left it. Each of its writes throws `Overtaken` unless that is still so. */
export class CheckpointCursor {
  constructor(
    private readonly checkpoints: Checkpoints,
    public at: Checkpoint,
  ) {}

  async move(to: Partial<Checkpoint>, write?: Edit): Promise<void> {
    const next = { ...this.at, steps: 0, ...to };
    if (!(await this.checkpoints.move(this.at, next, write))) throw new Overtaken();
    this.at = next;
  }

  /** It counts as a move, so that nobody who read the rows before it can commit what they made of them. */
  readonly writeAhead = (write: Edit): Promise<void> => this.move({ steps: this.at.steps + 1 }, write);

  /** Two runners that each began the same steps again would overtake each other for ever. */
  async deferToStepsUnderWay(): Promise<void> {
    if (this.at.steps === 0) return;
    await sleep(STEP_PATIENCE_MS);
    await this.move(this.at);
  }
}
