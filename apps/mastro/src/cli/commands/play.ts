import { createReadStream } from 'node:fs';
import { basename } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { GameRegistry } from '#campaign';
import { counted, Refusal, type Sheet, translate } from '#ruleset';
import { tooLarge } from '../../http/body.js';
import { msg } from '../../locales/index.js';
import { MAX_PLAY_FILE } from '../../play/decode.js';
import { EnterPlayFile } from '../../play/play.handlers.js';
import { withLedger } from '../app-context.js';
import { Failure } from '../errors.js';
import { cannotRead } from '../files.js';
import type { DataOptions } from '../options.js';
import { SheetText } from '../../sheets/sheet-text.js';
import { print, printJson, warn, withProgress } from '../terminal.js';

export async function play(file: string, options: DataOptions & { dryRun?: boolean; json?: boolean }): Promise<void> {
  const { dryRun, json, lang = 'en' } = options;
  const bytes = await buffer(createReadStream(file, { end: MAX_PLAY_FILE })).catch(cannotRead(file));
  if (bytes.length > MAX_PLAY_FILE) throw new Failure(`${file}: ${translate(tooLarge(MAX_PLAY_FILE).words, lang)}`);
  await withLedger(options, async ({ app, commands, caller }) => {
    const result = await withProgress((line) =>
      commands.execute(
        new EnterPlayFile(caller, {
          bytes,
          name: basename(file),
          dryRun,
          progress: (done, total) => line.show('Steps', done, total),
        }),
      ),
    ).catch((error: unknown) => {
      if (!(error instanceof Refusal)) throw error;
      throw new Failure(`${file}: ${translate(error.words, lang)}`, translate(msg('Nothing was entered.'), lang));
    });
    for (const { message } of result.warnings) warn(`${file}: ${message}`);
    if (json) return printJson(result);

    const { campaign, ruleset, head, story, added, skipped, characters } = result;
    const text = new SheetText(app.get(GameRegistry).open(ruleset).presentation(result.settings), lang);
    for (const { seq, summary } of story) print(`${String(seq).padStart(5)}  ${summary}`);
    for (const sheet of characters as Sheet[]) if (!sheet.retired) print('', ...text.lines(sheet));
    const before = skipped > 0 ? ` ${counted(skipped, 'step was', 'steps were')} entered before.` : '';
    if (dryRun)
      print(
        '',
        `A dry run: ${counted(added, 'step', 'steps')} would be entered into ${campaign}, and nothing was stored.${before}`,
      );
    else
      print(
        '',
        `${counted(added, 'step', 'steps')} entered into ${campaign}.${before} Receipt: ${head.seq}:${head.hash}`,
      );
  });
}
