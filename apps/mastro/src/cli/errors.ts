/** The command was called wrongly: exit status 2. */
export class UsageError extends Error {}

/** The command could not do its work, for a reason that the message gives: exit status 1. */
export class Failure extends Error {
  readonly lines: string[];

  constructor(...lines: string[]) {
    super(lines.join('\n'));
    this.lines = lines;
  }
}
