import { type ReactNode, useState } from 'react';
import { useCampaign, useGet, useSheets } from '../api/index.js';
import { useWording } from '../sheets/wording.js';
import { Choice, type Option } from './choices.js';
import { type FieldState, useForm } from './context.js';
import { keyOf, nameOf, valueAt, valuesAt } from './data.js';
import { useOfferedCast } from './on-stage.js';
import { fallbackOf, offeredBy, ownerOf } from './sheet-lists.js';

const PARTY = 'party';
const ENTRIES_OFFERED = 30;

function CharacterPicker({ slot }: { slot: FieldState }): ReactNode {
  const [{ offered: cast, showRest }, { label }] = [useOfferedCast([slot.value].flat()), useWording()];
  const stash = (slot.schema.items ?? slot.schema)['x-party'] ? [{ value: PARTY, label: label(PARTY) }] : [];
  return (
    <>
      <Choice slot={slot} options={[...cast.map(({ id, name }) => ({ value: id, label: name })), ...stash]} />
      {showRest}
    </>
  );
}

/** For a past command: whoever was in the story then. */
function PastCharacterPicker({ slot, at }: { slot: FieldState; at: number }): ReactNode {
  const [then = [], today = [], { label }] = [useSheets(at).data?.items, useSheets().data?.items, useWording()];
  const [named] = useState([slot.value].flat());
  const options = today
    .filter(({ id }) => named.includes(id) || then.some((sheet) => sheet.id === id && !sheet.retired))
    .map(({ id, name }) => ({ value: id, label: name }));
  const stash = (slot.schema.items ?? slot.schema)['x-party'] ? [{ value: PARTY, label: label(PARTY) }] : [];
  return <Choice slot={slot} options={[...options, ...stash]} />;
}

function AnyCharacterPicker({ slot }: { slot: FieldState }): ReactNode {
  const { at } = useForm();
  return at === undefined ? <CharacterPicker slot={slot} /> : <PastCharacterPicker slot={slot} at={at} />;
}

function SheetPicker({ slot }: { slot: FieldState }): ReactNode {
  const [{ value, labels, scope, at }, { called }] = [useForm(), useWording()];
  const [{ campaign, game }, sheets] = [useCampaign(), useSheets(at).data?.items];
  const schema = slot.schema.items ?? slot.schema;
  const owner = ownerOf(value, slot.path, schema);
  const sheet = owner === PARTY ? campaign.party : sheets?.find(({ id }) => id === owner);
  const options = offeredBy(sheet, schema).map((element): Option => {
    const name = valueAt(element, 'id') ? called(nameOf(element)) : labels.choice(slot.path, nameOf(element));
    return { value: keyOf(element), label: name };
  });
  // What a past command names stays on offer, wherever it has gone since.
  const [named] = useState(() => ({ owner, keys: at === undefined ? [] : [slot.value ?? []].flat().map(keyOf) }));
  const everything = valuesAt([...(sheets ?? []), campaign.party], '*.items.*');
  const gone = (named.owner === owner ? named.keys : [])
    .filter((key) => !options.some((option) => option.value === key))
    .map((key) => ({
      value: key,
      label: called(nameOf(everything.find((each) => keyOf(each) === key) ?? labels.choice(slot.path, key))),
    }));
  const fallback = fallbackOf(game.layout, scope, slot.path, sheet);
  const shown = options.some((option) => option.value === fallback)
    ? { ...slot.schema, 'x-default': fallback }
    : slot.schema;
  return <Choice slot={{ ...slot, schema: shown }} options={[...options, ...gone]} />;
}

function EntryPicker({ slot }: { slot: FieldState }): ReactNode {
  const latest = useGet('GET /v1/campaigns/{campaign}/timeline', {
    params: useCampaign().params,
    query: { order: 'desc', limit: ENTRIES_OFFERED },
  });
  const options = (latest.data?.items ?? []).flatMap((entry) =>
    'redacted' in entry ? [] : [{ value: entry.seq, label: `${entry.seq}. ${entry.summary.slice(0, 90)}` }],
  );
  return <Choice slot={slot} options={options} />;
}

/** The pickers, by a schema's `x-pick`. They read the campaign, so they work only inside one. */
export const PICKERS = { character: AnyCharacterPicker, sheet: SheetPicker, entry: EntryPicker };
