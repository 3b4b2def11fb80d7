import { msg } from './locales/index.js';
import './manage.css';
import { useMutation, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { PlayResult } from '#api';
import { type ApiError, refresh, request } from '../api/index.js';
import { useMessages } from '../i18n/index.js';
import { FileField, Form, Loading, Notice } from '../ui/index.js';

const LINES_AROUND = 3;
const STORY_SHOWN = 200;

async function linesOf(file: File): Promise<string[]> {
  const bytes = new Uint8Array(await file.arrayBuffer());
  const encoding = bytes[0] === 0xff ? 'utf-16le' : bytes[0] === 0xfe ? 'utf-16be' : 'utf-8';
  return new TextDecoder(encoding).decode(bytes).split(/\r\n|\r|\n/);
}

/** The line at fault, among its neighbours. */
function Excerpt({ file, line }: { file: File; line: number }): ReactNode {
  const { data } = useQuery({
    queryKey: [{ file: file.name }, file.lastModified],
    queryFn: () => linesOf(file),
    gcTime: 0,
  });
  const first = Math.max(1, line - LINES_AROUND);
  return (
    <ol className="excerpt code" start={first}>
      {data?.slice(first - 1, line + LINES_AROUND).map((text, index) => (
        <li key={index}>{first + index === line ? <mark>{text}</mark> : text}</li>
      ))}
    </ol>
  );
}

function Trial({ result: { added, skipped, story, ledgerRolls, repeats } }: { result: PlayResult }): ReactNode {
  const t = useMessages(msg);
  if (added === 0) return <Notice role="status">{t('Every step of this file is already in the ledger.')}</Notice>;
  return (
    <>
      <Notice tone="good" role="status">
        {t('The file is good: it would add {count, plural, one {# entry} other {# entries}}.', { count: added })}{' '}
        {skipped > 0 && t('Steps entered before, and skipped: {count}.', { count: skipped })}
      </Notice>
      {repeats && (
        <Notice tone="accent" role="alert">
          {t(
            'This file seems to have been entered already, under another name: {steps, plural, one {its first step is entry {from}} other {its first # steps are in the ledger from entry {from} on}}. Entering it would record the same play twice.',
            { steps: repeats.steps, from: repeats.from },
          )}
        </Notice>
      )}
      {ledgerRolls > 0 && (
        <Notice tone="gold">
          {t(
            'The ledger rolled some of these dice only for the trial. It rolls them again when the file is entered, so the results may differ.',
          )}
        </Notice>
      )}
      <ol className="card ruled plain affected" aria-label={t('What it would enter, by line')} tabIndex={0}>
        {story.slice(0, STORY_SHOWN).map(({ seq, line, summary }) => (
          <li key={seq} className="line">
            <span className="seq">{line}</span>
            <span className="told">{summary}</span>
          </li>
        ))}
      </ol>
      {story.length > STORY_SHOWN && (
        <p className="soft">{t('… and {count} more.', { count: story.length - STORY_SHOWN })}</p>
      )}
    </>
  );
}

/** Tries a play file, then enters it: into `campaign`, or else into the one that the file names. */
export function PlayFile({ campaign }: { campaign?: string }): ReactNode {
  const t = useMessages(msg);
  const play = useMutation<PlayResult, ApiError, { file: File; dryRun: boolean }>({
    mutationFn: ({ file, dryRun }) => {
      const input = { file, query: { dryRun, name: file.name } };
      return campaign
        ? request('POST /v1/campaigns/{campaign}/play', { ...input, params: { campaign } })
        : request('POST /v1/play', input);
    },
    onSuccess: ({ dryRun }) => dryRun || refresh('GET /v1/campaigns'),
  });
  const { data: result, error, variables } = play;
  return (
    <>
      <FileField label={t('Play file')} onFile={(file) => play.mutate({ file, dryRun: true })} />
      {play.isPending && <Loading />}
      {error && (
        <Notice tone="accent" role="alert">
          <b>{error.message}</b>
          {error.problem.line && variables && <Excerpt file={variables.file} line={error.problem.line} />}
          {!error.isTransient && (
            <p>
              {error.problem.code === 'file-changed'
                ? t('Nothing was entered. Choose it again for a new trial.')
                : t('Nothing was entered. Put the file right, then choose it again.')}
            </p>
          )}
        </Notice>
      )}
      {result?.dryRun && variables && (
        <Form
          submit={result.repeats ? t('Enter it again') : t('Enter it')}
          disabled={result.added === 0}
          onSubmit={() => play.mutate({ ...variables, dryRun: false })}
        >
          {result.warnings.map(({ message }, index) => (
            <Notice key={index} tone="gold">
              {message}
            </Notice>
          ))}
          <Trial result={result} />
        </Form>
      )}
      {result?.dryRun === false && (
        <Notice tone="good" role="status">
          <p>
            {t('{count, plural, one {# entry was} other {# entries were}} added.', { count: result.added })}{' '}
            <Link to={`/c/${result.campaign}/timeline`}>{t('Read the timeline')}</Link>
          </p>
        </Notice>
      )}
    </>
  );
}
