import { addedLaterTo, figuresOf, isHidden, type Reader, standingOf, viewSheets } from '#campaign';
import { copy } from '#ruleset';
import type { TestTable } from '#testing/table';
import { entriesOf } from './random-play.js';

/** What each report should hold, worked out from all the entries at once in the plainest way. */
export async function expectedReports(table: TestTable, reader: Reader) {
  const [entries, now, { definition }] = [entriesOf(table), await table.state(), table];
  const sees = (entry) => reader.isGm || !isHidden(now, entry);
  const replaced = new Set();
  const places = [];
  for (const entry of entries) {
    places[entry.seq - 1] = { entry, events: entry.body.events };
    for (const { entry: struck, place, events, restores = entry.seq } of entry.body.replaces ?? []) {
      places[place - 1] = { entry: entries[restores - 1], events };
      replaced.add(struck).delete(restores);
    }
  }

  const all = { sessions: [], sheets: [], damage: [], tests: [], rolls: [], advancement: [], loot: [], disputes: [] };
  const state = definition.blank();
  // The path of a figure that a secret entry added would name the item or the skill.
  const secretFigures = new Set<string>();
  for (const [index, { entry, events }] of places.entries()) {
    const original = entries[index];
    const running = state.session;
    for (const { character, field, from } of sees(original) ? [] : (await table.entry(original.seq)).changes)
      if (from === null && field.includes('.') && state.characters[character]?.kind === 'pc')
        secretFigures.add(`${character} ${field}`);
    definition.apply(state, events);
    const dataOf = (type: string, among = events) => among.find((event) => event.type === type)?.data;
    const late = addedLaterTo(standingOf(original).events);
    const session = late ?? (state.session ?? running)?.number ?? null;
    const rowOf = (number: number) => all.sessions.find((row) => row.session === number) ?? {};
    if (dataOf('SessionStarted')) all.sessions.push({ session, title: state.session.title ?? null, entries: 0 });
    const change = sees(entry) && dataOf('SessionChanged');
    if (change?.title) rowOf(change.session).title = change.title;
    if (sees(original) && !replaced.has(original.seq)) rowOf(session).entries++;
    for (const sheet of running && dataOf('SessionEnded')
      ? viewSheets(definition, copy(state), reader).sort(by('id'))
      : []) {
      for (const [field, value] of figuresOf(sheet))
        if (typeof value === 'number' && !secretFigures.has(`${sheet.id} ${field}`))
          all.sheets.push({ session, character: sheet.id, field, value: value + 0 });
    }
    for (const { name, count, total, source, character = null } of sees(original) ? original.body.rolls : [])
      all.rolls.push({
        seq: original.seq,
        session,
        character,
        name,
        count,
        total,
        source,
        voided: replaced.has(original.seq),
      });

    const at = { seq: entry.seq, session, recorded_at: entry.body.recordedAt };
    for (const event of sees(entry) ? events : [])
      addEvent(all, at, event, [
        ...(definition.eventType(event).facts?.(event.data as never) ?? []),
        ...(definition.ruleSet.declaresLoot ? [] : giftIn(event)),
      ]);
  }
  for (const name of ['damage', 'tests', 'advancement', 'loot']) all[name].sort(by('seq'));
  return all;
}

const by = (field: string) => (a, b) => (a[field] < b[field] ? -1 : a[field] > b[field] ? 1 : 0);

const giftIn = ({ type, data }) =>
  type === 'ItemTransferred' && !data.from
    ? [{ kind: 'loot', character: data.to, item: data.arrives.id, itemName: data.arrives.name }]
    : [];

function addEvent(all, at, { type, data }, facts) {
  const { character, attacker = null, track, amount, result = null } = data;
  const outcome = data.outcome ?? data.grade ?? null;
  if (type === 'DamageTaken') all.damage.push({ ...at, character, attacker, track, amount });
  if (type === 'TestResolved') all.tests.push({ ...at, character, result, outcome });
  if (type === 'AttackResolved') all.tests.push({ ...at, character: attacker, result, outcome });
  if (type === 'DisputeOpened') all.disputes.push({ ...at, entry: data.entry, status: 'open', ruled_at: null });
  if (type === 'DisputeRuled') {
    const dispute = all.disputes.find(({ seq }) => seq === data.dispute);
    Object.assign(dispute ?? {}, { status: data.verdict, ruled_at: at.recorded_at });
  }
  for (const { kind, itemName, ...fact } of facts) {
    if (kind === 'advancement') all.advancement.push({ ...at, ...fact });
    if (kind === 'loot') all.loot.push({ ...at, ...fact, item_name: itemName, value: null, bonus: null });
    if (kind === 'appraisal')
      for (const loot of all.loot) if (loot.item === fact.item && loot.value === null) Object.assign(loot, fact);
  }
}
