import { type ReactNode, useState } from 'react';
import type { DisputeView } from '#api';
import { useCampaign, useSend } from '../api/index.js';
import { CorrectionForm } from '../corrections/correction-form.js';
import { byRuling, isCorrectable } from '../corrections/correction.js';
import { EntryLine } from '../entries/entry-line.js';
import { readable, useEntry } from '../entries/entry.js';
import { useMessages } from '../i18n/index.js';
import { Checkbox, Form, Loaded, TextArea } from '../ui/index.js';
import { msg } from './locales/index.js';

const CHOICES = {
  uphold: msg('Uphold, with no correction'),
  void: msg('Uphold, and void the entry'),
  amend: msg('Uphold, and amend the entry'),
  reject: msg('Reject: the entry stands'),
};

const CORRECTING = ['amend', 'void'] as const;
const PLAIN = ['uphold', 'reject'] as const;
type Choice = (typeof CORRECTING)[number] | (typeof PLAIN)[number];

function PlainRuling({ dispute, verdict }: { dispute: number; verdict: 'upheld' | 'rejected' }): ReactNode {
  const [t, send] = [useMessages(msg), useSend()];
  const [reason, setReason] = useState('');
  return (
    <Form
      submit={t('Give the ruling')}
      status={send}
      onSubmit={() => send.mutate({ type: 'RuleOnDispute', data: { dispute, verdict, reason } })}
    >
      <TextArea label={t('Reason')} required onChange={({ target }) => setReason(target.value)} />
    </Form>
  );
}

interface RulingFormProps {
  dispute: DisputeView;
  seq?: number;
  /** Where the disputed entry counts, once `seq` is another. */
  place?: number;
}

/** Rules on a dispute. A correction goes to `seq`, or to whichever entry now stands in its place. */
export function RulingForm({ dispute, seq = dispute.entry, place }: RulingFormProps): ReactNode {
  const [t, { game }, found] = [useMessages(msg), useCampaign(), useEntry(seq)];
  const [choice, choose] = useState<Choice>();
  const entry = readable(found.data);
  if (!entry) return <Loaded query={found}>{() => null}</Loaded>;
  // A ruling that voids one entry and amends another counts as the replacement of the amended one only.
  const isInPlace = entry.place === (place ?? entry.place);
  if (isInPlace && entry.voidedBy) return <RulingForm dispute={dispute} seq={entry.voidedBy} place={entry.place} />;
  const canCorrect = isInPlace && isCorrectable(entry, game.commands);
  return (
    <>
      {canCorrect && seq !== dispute.entry && (
        <>
          <p className="soft">{t('That entry has since been replaced. A correction applies to this one:')}</p>
          <div className="card ruled">
            <EntryLine seq={seq} />
          </div>
        </>
      )}
      <fieldset className="verdicts">
        <legend>{t('How do you rule?')}</legend>
        {[...(canCorrect ? CORRECTING : []), ...PLAIN].map((each) => (
          <Checkbox
            key={each}
            type="radio"
            name="ruling"
            label={t(CHOICES[each])}
            checked={choice === each}
            onChange={() => choose(each)}
          />
        ))}
      </fieldset>
      {(choice === 'amend' || choice === 'void') && (
        <CorrectionForm
          key={choice}
          entry={entry}
          how={choice}
          commandFor={(correction, reason) => byRuling(dispute.id, correction, reason)}
          voidsMore
          submit={t('Give the ruling')}
        />
      )}
      {(choice === 'uphold' || choice === 'reject') && (
        <PlainRuling dispute={dispute.id} verdict={choice === 'uphold' ? 'upheld' : 'rejected'} />
      )}
    </>
  );
}
