import { type CampaignState, createdBy, type History } from '#campaign';
import { allEvents, type Entry } from '#ledger';
import { type Character, characterOn } from '#ruleset';
import { isBlank } from './redactions.js';

/** Reading these only finds out whether a character may act at all. No outcome is made of them. */
const IDENTITY: ReadonlySet<string> = new Set(['id', 'retired']);

/** Made once: most entries of a fight throw it, and taking a stack each time slows the audit by a tenth. */
const HIDDEN_SHEET = new Error('The sheet is hidden.');

/** Calls `onRead` before any field of `target` is read or listed. */
function watched<T extends object>(target: T, onRead: (field?: string) => void): T {
  const note = (field: string | symbol): void => (typeof field === 'string' ? onRead(field) : undefined);
  return new Proxy(target, {
    get: (_, field) => (note(field), Reflect.get(target, field)),
    has: (_, field) => (note(field), Reflect.has(target, field)),
    ownKeys: () => (onRead(), Reflect.ownKeys(target)),
  });
}

/**
 * What one decision reads of a campaign whose secret entries are missing. A decision that reads nothing which a secret
 * could have changed must come out the same without them. So no list of commands is needed, for any game.
 */
export class Observation {
  /** It asked whether a character is there. A secret can explain a refusal, then, but not another outcome. */
  lookedUp = false;
  /** It read something that a secret entry may have changed. */
  dependsOnSecrets = false;
  /** It needed a character whom only a secret entry can have created. */
  needsHiddenSheet = false;
  /** To be given to the decision in place of the real one. */
  readonly history: History;
  private strangers?: ReadonlySet<string>;

  constructor(
    private readonly real: History,
    private readonly entry: Entry,
  ) {
    const state = this.watchedState(real.state);
    this.history = new Proxy(real, {
      get: (_, member: keyof History) => (member === 'state' ? state : this.watchedMember(member)),
    });
  }

  private watchedMember(member: keyof History): unknown {
    const { real } = this;
    if (member === 'definition' || member === 'seq') return real[member];
    if (member === 'entry') {
      // An entry that can be read is what it is, whatever secrets lie around it.
      return async (seq: number) => {
        const found = await real.entry(seq);
        if (found && isBlank(found)) this.dependsOnSecrets = true;
        return found;
      };
    }
    this.dependsOnSecrets = true;
    if (member === 'stateAt')
      return async (...moment: Parameters<History['stateAt']>) => this.watchedState(await real.stateAt(...moment));
    const value: unknown = Reflect.get(real, member);
    return typeof value === 'function' ? value.bind(real) : value;
  }

  private watchedState(state: CampaignState): CampaignState {
    const depend = (): void => void (this.dependsOnSecrets = true);
    // Every rule is handed the settings and the cast, so only a look inside them counts. No reveal is secret.
    const free = {
      settings: watched(state.settings, depend),
      characters: this.watchedCast(state),
      revealed: state.revealed,
    };
    return watched({ ...state, ...free }, (field) => (field !== undefined && field in free ? undefined : depend()));
  }

  private watchedCast(state: CampaignState): CampaignState['characters'] {
    const found = new Map<string, Character | undefined>();
    return new Proxy(state.characters, {
      get: (cast, id) => {
        if (typeof id !== 'string' || (id in Object.prototype && !Object.hasOwn(cast, id)))
          return Reflect.get(cast, id) as unknown;
        if (!found.has(id)) found.set(id, this.lookUp(state, id));
        return found.get(id);
      },
      has: (cast, id) => ((this.dependsOnSecrets = true), Reflect.has(cast, id)),
      ownKeys: (cast) => {
        this.dependsOnSecrets = true;
        if (this.strangersNamed().size > 0) this.needsHiddenSheet = true;
        return Reflect.ownKeys(cast);
      },
    });
  }

  private lookUp(state: CampaignState, id: string): Character | undefined {
    this.lookedUp = true;
    const isFigure = (field?: string): boolean => field === undefined || !IDENTITY.has(field);
    const known = characterOn(state, id);
    if (known) return watched(known, (field) => void (this.dependsOnSecrets ||= isFigure(field)));
    if (createdBy(allEvents(this.entry.body)).includes(id)) return undefined;
    const missSheet = (): void => void (this.needsHiddenSheet = this.dependsOnSecrets = true);
    if (!this.strangersNamed().has(id)) return void missSheet();
    // A note or a free roll may name an NPC and need no more than that.
    return watched({ id } as Character, (field) => {
      if (!isFigure(field)) return;
      missSheet();
      throw HIDDEN_SHEET;
    });
  }

  /** The characters that the entry names and that no visible entry has created. */
  private strangersNamed(): ReadonlySet<string> {
    const { definition, state } = this.real;
    const { body } = this.entry;
    const isStranger = (id: string): boolean => !characterOn(state, id) && !createdBy(allEvents(body)).includes(id);
    return (this.strangers ??= new Set([...definition.namedIn(body)].filter(isStranger)));
  }
}
