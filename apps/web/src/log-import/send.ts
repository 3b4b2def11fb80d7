import type { LogImport, LogOptions, LogProgress, Problem, SpeakerMatch } from '#api';
import { ApiError, requestRaw } from '../api/index.js';
import { language, translate } from '../i18n/index.js';
import { msg } from './locales/index.js';
import type { Picked } from './picked.js';

export interface LogSending {
  files: readonly Picked[];
  /** Without it, a campaign is founded. */
  campaign?: string;
  options: LogOptions;
  matches?: readonly SpeakerMatch[];
}

type Line = LogProgress | { result: LogImport } | { problem: Problem };

const CUT_OFF = msg(
  'The connection was lost. Either all of the log was imported or none of it: look at the campaign before you try again.',
);

/** The server keeps nothing between a trial and the import, so the files are sent each time. */
export async function sendLog(
  { files, campaign, options, matches = [] }: LogSending,
  signal: AbortSignal,
  onProgress: (progress: LogProgress) => void,
): Promise<LogImport> {
  const form = new FormData();
  form.set('matches', JSON.stringify(matches));
  for (const { path, file } of files) form.append('file', file, path);
  const input = { file: form, query: options, headers: { Accept: 'application/x-ndjson' }, signal };
  const response = await (campaign
    ? requestRaw('POST /v1/campaigns/{campaign}/import-log', { ...input, params: { campaign } })
    : requestRaw('POST /v1/import-log', input));
  const reader = response.body!.pipeThrough(new TextDecoderStream()).getReader();
  for (let rest = ''; ;) {
    const { value } = await reader.read().catch(() => ({ value: undefined }));
    if (value === undefined) {
      const detail = translate(CUT_OFF, language.get());
      throw new ApiError({ status: 0, code: 'no-answer', title: detail, detail });
    }
    const lines = (rest + value).split('\n');
    rest = lines.pop()!;
    for (const line of lines.map((each) => JSON.parse(each) as Line)) {
      if ('result' in line) return line.result;
      if ('problem' in line) throw new ApiError(line.problem);
      onProgress(line);
    }
  }
}
