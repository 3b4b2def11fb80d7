import type { Loss } from '#ledger';
import { counted } from '#ruleset';

const idsOf = (losses: readonly Loss[]): string => [...new Set(losses.map(({ id }) => id))].join(' ');

/** A paragraph for each loss, or each group that has one way back. The log holds no campaign's content, so it has no names. */
export function lossText(losses: readonly Loss[], { withNames }: { withNames: boolean }): string[] {
  const called = ({ id, name }: Loss): string => (withNames && name !== id ? `${id} (“${name}”)` : id);
  const ofKind = (kind: Loss['kind']): Loss[] => losses.filter((loss) => loss.kind === kind);
  const [missing, foreign] = [ofKind('missing'), ofKind('foreign')];
  const paragraphs: string[] = [];
  if (missing.length > 0) {
    const each = missing.map((loss) => `${called(loss)}, which had ${counted(loss.had.seq, 'entry', 'entries')}`);
    paragraphs.push(
      `Missing from KurrentDB: ${each.join('; ')}. Check MASTRO_KURRENTDB_URL and KurrentDB’s volume. ` +
        'If the data is lost, restore a backup: mastro restore FILE, with --campaign ID for one campaign of it. ' +
        `To go on without: mastro accept-loss ${idsOf(missing)}`,
    );
  }
  for (const loss of ofKind('set-back')) {
    paragraphs.push(
      `The campaign ${called(loss)} went back from entry ${loss.had.seq} to entry ${loss.keptUpTo}: KurrentDB has lost the entries between. ` +
        `If a backup has them: mastro delete ${loss.id} --confirm ${loss.id}, then mastro restore FILE --campaign ${loss.id}. ` +
        `To go on without: mastro accept-loss ${loss.id}`,
    );
  }
  if (foreign.length > 0) {
    paragraphs.push(
      `KurrentDB has campaigns that were made with another database, and this database lacks their members and dice key: ${foreign.map(called).join(', ')}. ` +
        'Check MASTRO_DATABASE_URL and --data. If that database is lost, give the members new links and run: ' +
        `mastro accept-loss ${idsOf(foreign)}`,
    );
  }
  return paragraphs;
}
