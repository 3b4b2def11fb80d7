/** One chat message, whatever program it came from. Its texts are plain, and of any length. */
export interface Message extends Content {
  source: 'foundry' | 'roll20';
  /** The same each time the log is read. */
  id: string;
  /** In milliseconds since 1970. */
  time: number;
  speaker?: string;
  /** Whether the table could not read it: a whisper or a blind roll. */
  isPrivate: boolean;
  /** What only the GM could read in a public message. */
  gmOnly?: Content;
}

export interface Content {
  /** What the roll was for. */
  title?: string;
  text?: string;
  rolls: LoggedRoll[];
}

export interface LoggedRoll {
  formula?: string;
  total?: number;
  dice: Term[];
}

/** The dice of one size that a formula names together, such as 2d20. */
export interface Term {
  sides: number;
  /** Every face thrown, each from 1 to `sides`. */
  faces: number[];
  /** The indexes of the faces that do not count. */
  dropped?: number[];
  /** Fate dice: the faces 1, 2 and 3 are worth -1, 0 and +1. */
  fate?: true;
}
