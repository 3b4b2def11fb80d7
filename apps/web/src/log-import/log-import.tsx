import './log-import.css';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import type { LogImport as Found, LogProgress, LogStage } from '#api';
import type { Words } from '#i18n';
import { refresh } from '../api/index.js';
import { useFormats, useMessages } from '../i18n/index.js';
import { Button, ButtonLink, ErrorNotice, Form, Notice } from '../ui/index.js';
import { DropZone } from './drop-zone.js';
import { msg } from './locales/index.js';
import type { Picked } from './picked.js';
import { type Choices, Review } from './review.js';
import { sendLog } from './send.js';
import type { Candidate } from './who-is-who.js';

const STAGES: Record<LogStage | 'sending', Words> = {
  sending: msg('Sending the log…'),
  reading: msg('Reading the messages…'),
  checking: msg('Looking for what is new…'),
  storing: msg('Storing the messages…'),
  indexing: msg('Preparing the search and the reports…'),
};

const AT_FIRST: Choices = { gap: 4, secret: false, matches: [] };

type Step = Omit<LogProgress, 'stage'> & { stage: keyof typeof STAGES };

function Working({ step: { stage, done, total }, onStop }: { step: Step; onStop: () => void }): ReactNode {
  const [t, { number }] = [useMessages(msg), useFormats()];
  return (
    <div className="card stack tight log-progress">
      <div className="row spread">
        <span role="status">{t(STAGES[stage])}</span>
        <span className="soft">{done > 0 && number(done)}</span>
        {stage !== 'indexing' && (
          <Button small onClick={onStop}>
            {t('Stop')}
          </Button>
        )}
      </div>
      <progress aria-label={t(STAGES[stage])} value={total ? done : undefined} max={total || undefined} />
    </div>
  );
}

function Sources(): ReactNode {
  const t = useMessages(msg);
  return (
    <ul className="stack tight">
      <li>
        {t(
          'Foundry: close the world, then give its folder (in Data/worlds) or a zip of it. An exported chat log works too, but has fewer dice and marks no whispers.',
        )}
      </li>
      <li>
        {t(
          'Roll20: open the game’s Chat Archive, choose Show on One Page, and save the page. Several pages work too, and so does R20Exporter’s zip.',
        )}
      </li>
    </ul>
  );
}

/** Tries a log, shows what it holds, and imports it: into `campaign`, or else as a new one. */
export function LogImport({
  campaign,
  characters = [],
}: {
  campaign?: string;
  characters?: readonly Candidate[];
}): ReactNode {
  const t = useMessages(msg);
  const [trial, setTrial] = useState<{ files: Picked[]; found: Found; gap: number }>();
  const [choices, setChoices] = useState(AT_FIRST);
  const [imported, setImported] = useState<Found>();
  const [step, setStep] = useState<Step>();
  const [error, setError] = useState<Error>();
  const sending = useRef<AbortController>(undefined);
  useEffect(() => () => sending.current?.abort(), []);

  async function send(files: Picked[], { name, gap, secret, matches }: Choices, dryRun: boolean): Promise<void> {
    const { signal } = (sending.current = new AbortController());
    const timeZone = campaign ? undefined : Intl.DateTimeFormat().resolvedOptions().timeZone;
    setError(undefined);
    setImported(undefined);
    setStep({ stage: 'sending', done: 0, total: 0 });
    try {
      const asked = dryRun
        ? { options: { dryRun, gap, timeZone } }
        : { options: { name, gap, secret, timeZone }, matches };
      const found = await sendLog({ files, campaign, ...asked }, signal, setStep);
      setTrial(dryRun ? { files, found, gap } : undefined);
      if (!dryRun) setImported(found);
    } catch (failure) {
      if (!signal.aborted) setError(failure as Error);
      // The sessions that are shown are still those of the last gap that was tried.
      setChoices((now) => ({ ...now, gap: trial?.gap ?? AT_FIRST.gap }));
    }
    setStep(undefined);
    if (!dryRun) void refresh('GET /v1/campaigns');
  }

  const status = (
    <>
      {step && <Working step={step} onStop={() => sending.current?.abort()} />}
      <ErrorNotice error={error} />
    </>
  );
  if (trial && trial.found.added > 0) {
    const { files, found } = trial;
    const onChange = (changed: Partial<Choices>): void => {
      setChoices({ ...choices, ...changed });
      if (changed.gap) void send(files, { ...choices, ...changed }, true);
    };
    return (
      <Form
        submit={t('Import {count, plural, one {# message} other {# messages}}', { count: found.added })}
        disabled={step !== undefined}
        onSubmit={() => void send(files, choices, false)}
        onCancel={step ? undefined : () => setTrial(undefined)}
      >
        <fieldset className="stack log-review" disabled={step !== undefined}>
          <Review {...{ found, characters, choices, onChange }} isNewCampaign={!campaign} />
        </fieldset>
        {status}
      </Form>
    );
  }
  const onPicked = (files: Picked[]): void => {
    setTrial(undefined);
    setChoices(AT_FIRST);
    void send(files, AT_FIRST, true);
  };
  return (
    <>
      {imported && (
        <Notice tone="good" role="status">
          <p>
            {t('{count, plural, one {# message was} other {# messages were}} imported into {name}.', {
              count: imported.added,
              name: imported.name,
            })}
          </p>
          <div className="row">
            <ButtonLink variant="primary" to={`/c/${imported.campaign}/timeline`}>
              {t('Read the timeline')}
            </ButtonLink>
            <ButtonLink to={`/c/${imported.campaign}/reports`}>{t('See the reports')}</ButtonLink>
          </div>
        </Notice>
      )}
      {trial && (
        <Notice role="status">
          <p>{t('This log has no message that is not in the campaign already.')}</p>
          {trial.found.skipped.map(({ detail }) => (
            <p key={detail}>{t('Skipped: {detail}', { detail })}</p>
          ))}
        </Notice>
      )}
      {status}
      {!step && <DropZone onPicked={onPicked} />}
      <Sources />
    </>
  );
}
