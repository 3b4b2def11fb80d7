import type { Verdict } from '#api';
import type { Reader } from '#campaign';
import { Archive, type CampaignHead, type LedgerStore, type LineFile, rowsOf, sourceOf } from '#ledger';
import { Refusal, translate } from '#ruleset';
import { Audit, type AuditOptions, LINES_AT_ONCE } from './audit.js';
import { type Served, ServedCheck } from './served.js';
import { auditWithHelper, type Helper } from './two-threads.js';

/** Told, now and then, how many of a campaign's entries are done. Throwing from it stops the work. */
export type Progress = (done: number, total: number) => void;

export interface VerifyOptions extends AuditOptions {
  /** Whom the verdict is worded for. What is audited is the same for everyone. */
  reader: Reader;
  onProgress?: Progress;
}

/** Audits a campaign where it is stored, up to the head that it had when asked, and then what is `served` of it. */
export async function verifyStored(
  store: LedgerStore,
  campaign: CampaignHead,
  options: VerifyOptions & { served?: Served; helper?: Helper },
): Promise<Verdict> {
  const { id, stream, head } = campaign;
  const { helper, reader } = options;
  const served = options.served && new ServedCheck(store, stream, options.served);
  const audit = new Audit({ campaign: id, head, source: sourceOf(store, stream), isStored: true, served }, options);
  const onProgress = (done: number): void => options.onProgress?.(done, head.seq);
  if (helper) {
    const isWhole = await auditWithHelper(audit, helper, { store, campaign }, onProgress);
    return isWhole ? audit.verdict(reader) : verifyStored(store, campaign, { ...options, helper: undefined });
  }
  for await (const rows of rowsOf(store, campaign)) {
    await audit.add(rows);
    onProgress(audit.entries);
  }
  return audit.verdict(reader);
}

/** Reads an archive through. `redacted` counts the entries that it holds only the links of. */
export async function auditArchive(
  archive: Archive,
  options: VerifyOptions,
): Promise<{ verdict: Verdict; redacted: number }> {
  const { campaign, head } = archive.header;
  const audit = new Audit({ campaign, head, source: archive, isStored: false }, options);
  for await (const lines of archive.runsOf(LINES_AT_ONCE)) {
    await audit.add(lines);
    options.onProgress?.(audit.entries, head.seq);
  }
  return { verdict: await audit.verdict(options.reader), redacted: audit.redacted.size };
}

/** The verdict on any file at all. One that is no archive has a single problem, at seq 0. */
export async function verifyFile(file: LineFile, options: VerifyOptions): Promise<Verdict> {
  try {
    return (await auditArchive(await Archive.in(file), options)).verdict;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const detail = translate(error.words, options.reader.language);
    const problem = { seq: 0, kind: error.code === 'newer-format' ? error.code : 'unreadable', detail };
    const coverage = { entries: 0, fullyChecked: 0, partlyChecked: 0, unchecked: 0 };
    return { summary: detail, ok: false, ...coverage, problems: [problem], warnings: [], receipt: null };
  }
}
