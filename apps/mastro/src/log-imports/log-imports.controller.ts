import { PassThrough } from 'node:stream';
import { Controller, Param, Res, StreamableFile } from '@nestjs/common';
import { CommandBus } from '@nestjs/cqrs';
import type { FastifyReply } from 'fastify';
import { JSON_LINES, type LogImport, LogOptions, type LogProgress } from '#api';
import { Refusal } from '#ruleset';
import type { Caller } from '../access/caller.js';
import { Config } from '../config.js';
import { problemOf } from '../http/problem.js';
import { QueryOf, Who } from '../http/request.js';
import { Route } from '../http/route.js';
import { msg } from '../locales/index.js';
import { logError } from '../log.js';
import { ImportLog } from './log-imports.handlers.js';
import { withScratch } from './scratch.js';
import { receiveLog } from './upload.js';

const BETWEEN_LINES_MS = 200;

@Controller()
export class LogImportsController {
  constructor(
    private readonly commands: CommandBus,
    private readonly config: Config,
  ) {}

  @Route('POST /v1/campaigns/{campaign}/import-log')
  into(
    @Who() caller: Caller,
    @Param('campaign') campaign: string,
    @QueryOf(LogOptions) options: LogOptions,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<LogImport | StreamableFile> {
    return this.answer(caller, { ...options, into: campaign }, reply);
  }

  @Route('POST /v1/import-log')
  asNew(
    @Who() caller: Caller,
    @QueryOf(LogOptions) options: LogOptions,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<LogImport | StreamableFile> {
    return this.answer(caller, options, reply);
  }

  /** Progress begins once the upload is in, so a fault in that still has its own status. */
  private answer(
    caller: Caller,
    options: LogOptions & { into?: string },
    reply: FastifyReply,
  ): Promise<LogImport | StreamableFile> {
    if (!reply.request.headers.accept?.includes(JSON_LINES)) return this.run(caller, options, reply);
    return new Promise((resolve, reject) => {
      const lines = new PassThrough();
      let sentAt = 0;
      const send = (progress: LogProgress): void => {
        if (sentAt === 0) resolve(new StreamableFile(lines, { type: JSON_LINES }));
        if (Date.now() - sentAt < BETWEEN_LINES_MS || !lines.writable) return;
        sentAt = Date.now();
        lines.write(`${JSON.stringify(progress)}\n`);
      };
      const end = (last: object): void => void (lines.writable && lines.end(`${JSON.stringify(last)}\n`));
      this.run(caller, options, reply, send).then(
        (result) => end({ result }),
        (error: Error) => {
          if (sentAt === 0) return reject(error);
          const problem = problemOf(error, caller.reader);
          if (problem.status >= 500) logError(error, 'A log could not be imported.');
          end({ problem });
        },
      );
    });
  }

  /** An import whose client has gone is stopped, and stores nothing. */
  private run(
    caller: Caller,
    options: LogOptions & { into?: string },
    reply: FastifyReply,
    send?: (progress: LogProgress) => void,
  ): Promise<LogImport> {
    return withScratch(this.config.dataFolder, async (scratch) => {
      const upload = await receiveLog(reply.request.raw, scratch);
      const progress = (stage: LogProgress['stage'], done: number, total: number): void => {
        if (reply.raw.destroyed) throw new Refusal('malformed', 'cut-short', msg('The request was cut short.'));
        send?.({ stage, done, total });
      };
      progress('reading', 0, 0);
      return this.commands.execute(new ImportLog(caller, { ...options, ...upload, scratch, progress }));
    });
  }
}
