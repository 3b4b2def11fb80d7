/** An append found another head than the one that it expected, and wrote nothing. */
export class HeadMoved extends Error {
  constructor() {
    super('The campaign has moved on.');
  }
}

export class IdTaken extends Error {
  constructor(readonly id: string) {
    super(`There is already a campaign ${id}.`);
  }
}

/** The store is out of reach, full or read-only. A write that fails so may still have been made. The message is for users. */
export class StoreUnavailable extends Error {}

export class DamagedEntry extends Error {
  constructor(
    readonly seq: number,
    what = 'is damaged: what is stored does not match its hash',
  ) {
    super(`Entry ${seq} ${what}. Restore the campaign from a backup or an archive.`);
  }
}

export class MissingEntry extends DamagedEntry {
  constructor(seq: number) {
    super(seq, 'is missing: it has been deleted from the database, or lost');
  }
}

/** The data was written by a later Libro Mastro than this one. */
export class NewerFormat extends Error {
  constructor(what: string) {
    super(`${what}, which is newer than this Libro Mastro can read. Upgrade Libro Mastro to open it.`);
  }
}
