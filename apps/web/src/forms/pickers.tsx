import type { ReactNode } from 'react';
import { useCampaign, useGet, useScene, useSheets } from '../api/index.js';
import { useWording } from '../sheets/wording.js';
import { Choice, type Option } from './choices.js';
import { type FieldState, useForm } from './context.js';
import { keyOf, nameOf, valueAt } from './data.js';
import { offeredBy, ownerOf } from './sheet-lists.js';

const PARTY = 'party';
const ENTRIES_OFFERED = 30;

function CharacterPicker({ slot }: { slot: FieldState }): ReactNode {
  const [cast = [], { label }] = [useScene().data?.cast, useWording()];
  const stash = (slot.schema.items ?? slot.schema)['x-party'] ? [{ value: PARTY, label: label(PARTY) }] : [];
  return <Choice slot={slot} options={[...cast.map(({ id, name }) => ({ value: id, label: name })), ...stash]} />;
}

function SheetPicker({ slot }: { slot: FieldState }): ReactNode {
  const [{ campaign }, sheets, { value, labels }] = [useCampaign(), useSheets().data?.items, useForm()];
  const schema = slot.schema.items ?? slot.schema;
  const owner = ownerOf(value, slot.path, schema);
  const sheet = owner === PARTY ? campaign.party : sheets?.find(({ id }) => id === owner);
  const options = offeredBy(sheet, schema).map((element): Option => {
    const name = valueAt(element, 'id') ? nameOf(element) : labels.choice(slot.path, nameOf(element));
    return { value: keyOf(element), label: name };
  });
  return <Choice slot={slot} options={options} />;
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
export const PICKERS = { character: CharacterPicker, sheet: SheetPicker, entry: EntryPicker };
