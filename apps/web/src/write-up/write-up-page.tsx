import './write-up.css';
import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { Link, Navigate } from 'react-router';
import type { WriteUpEntered } from '#api';
import { type ApiError, randomKey, refreshCampaign, request, useCampaign } from '../api/index.js';
import { useMessages } from '../i18n/index.js';
import { Attendance } from '../sessions/attendance.js';
import { useWording } from '../sheets/wording.js';
import { Button, ErrorNotice, Form, Loading, Notice, Page, TextArea, TextField } from '../ui/index.js';
import { blankDraft, type Draft, useDraft, writeUpOf } from './draft.js';
import { msg } from './locales/index.js';
import { Proposals } from './proposals.js';
import { useTrial } from './use-trial.js';

const TIMEOUT_MS = 60_000;

const EXAMPLES = [
  msg('Bruno takes 4 wounds'),
  msg('Ada heals 2'),
  msg('The party pays 50 to Zeno'),
  msg('Clio gets a rope'),
  msg('Clio gives the rope to Ada'),
  msg('Ada rolls 2d6: 4 3'),
  msg('Secret: Zeno is lying'),
];

function Details({ draft, edit }: { draft: Draft; edit: (more: Partial<Draft>) => void }): ReactNode {
  const [{ label }, { campaign }] = [useWording(), useCampaign()];
  const next = campaign.sessions + 1;
  const bound = (field: 'date' | 'title' | 'number') => ({
    value: draft[field],
    onChange: ({ target }: { target: { value: string } }): void => edit({ [field]: target.value }),
  });
  return (
    <div className="details">
      <TextField label={label('date')} type="date" max="9999-12-31" required {...bound('date')} />
      <TextField
        label={label('StartSession.number')}
        type="number"
        min={next}
        placeholder={String(next)}
        {...bound('number')}
      />
      <TextField label={label('title')} maxLength={200} {...bound('title')} />
      <Attendance
        present={draft.present}
        onChange={(ids, isEveryone) => edit({ present: isEveryone ? undefined : ids })}
      />
    </div>
  );
}

function Examples(): ReactNode {
  const t = useMessages(msg);
  return (
    <div className="stack tight soft">
      <p>{t('Each paragraph becomes a note. Lines like these, in English, Italian or Spanish, become entries:')}</p>
      <ul>
        {EXAMPLES.map((example, index) => (
          <li key={index}>{t(example)}</li>
        ))}
      </ul>
    </div>
  );
}

function WriteUpForm(): ReactNode {
  const [t, { params, home }, [draft, save]] = [useMessages(msg), useCampaign(), useDraft()];
  const [entered, setEntered] = useState<number>();
  const trial = useTrial(draft);
  const entering = useMutation<WriteUpEntered, ApiError>({
    mutationFn: () =>
      request('POST /v1/campaigns/{campaign}/write-up', {
        params,
        body: { ...writeUpOf(draft), head: trial.data?.head },
        headers: { 'idempotency-key': draft.key },
        signal: AbortSignal.timeout(TIMEOUT_MS),
      }),
    onSuccess({ session }) {
      save(blankDraft());
      setEntered(session);
      scrollTo(0, 0);
    },
    onSettled: () => void refreshCampaign(params.campaign),
  });
  function edit(more: Partial<Draft>): void {
    if (entering.isPending) return;
    entering.reset();
    setEntered(undefined);
    save({ ...draft, ...more });
  }
  function turn(key: string, toNote: boolean): void {
    const others = draft.asNotes.filter((each) => each !== key);
    edit({ asNotes: toNote ? [...others, key] : others });
  }

  const { items = [], enteredAs } = trial.data ?? {};
  // The answer was lost on its way, and the draft stayed.
  const enteredBefore = entering.isPending || !trial.isCurrent ? undefined : enteredAs;
  const session = entered ?? enteredBefore;
  const refused = items.filter(({ refusal }) => refusal).length;
  const remarked = items.filter(({ remarks }) => remarks.length > 0).length;
  return (
    <>
      {session && (
        <Notice tone="good" role="status">
          <p>
            {entered
              ? t('Session {session} is entered.', { session })
              : t('This draft was entered as session {session}. Any edits made since were not.', { session })}{' '}
            <Link to={`${home}/timeline?session=${session}`}>{t('Read it in the timeline')}</Link>
          </p>
          {enteredBefore && (
            <div className="row">
              <Button onClick={() => edit({ ...blankDraft(), present: undefined })}>{t('Clear the draft')}</Button>
              <Button onClick={() => edit({ key: randomKey(), number: '' })}>{t('Use it for another session')}</Button>
            </div>
          )}
        </Notice>
      )}
      <Form
        className="write-up"
        submit={t('Enter the session')}
        status={enteredBefore ? undefined : entering}
        disabled={!trial.isCurrent || items.length === 0 || refused > 0}
        onSubmit={() => entering.mutate()}
      >
        <Details {...{ draft, edit }} />
        <div className="sides">
          <TextArea
            label={t('What happened')}
            help={t('This browser keeps the draft until you enter it.')}
            rows={18}
            value={draft.text}
            onChange={({ target }) => edit({ text: target.value })}
          />
          <section
            className="stack"
            aria-label={t('What will be entered')}
            aria-busy={Boolean(draft.text.trim()) && !trial.isCurrent}
          >
            <ErrorNotice error={trial.error} />
            {items.length > 0 && <Proposals items={items} onTurn={turn} />}
            {draft.text.trim() && !trial.data && !trial.error && <Loading />}
            <Examples />
          </section>
        </div>
        <p className="soft tally" role="status">
          {refused > 0
            ? t(
                'Nothing can be entered yet: {refused, plural, one {one thing is} other {# things are}} refused above.',
                { refused },
              )
            : remarked > 0 &&
              t('{remarked, plural, one {One line has} other {# lines have}} a remark to read first.', { remarked })}
        </p>
      </Form>
    </>
  );
}

/** A whole session from its paper notes. */
export function WriteUpPage(): ReactNode {
  const [t, { isGm, home }] = [useMessages(msg), useCampaign()];
  if (!isGm) return <Navigate to={home} replace />;
  return (
    <Page
      title={t('Write up a session')}
      lead={t('Type or paste the notes of a session that was played on paper. All of it is entered, or none.')}
    >
      <WriteUpForm />
    </Page>
  );
}
