import type { Readable } from 'node:stream';
import { Controller, Param } from '@nestjs/common';
import { CommandBus } from '@nestjs/cqrs';
import { PlayOptions, type PlayResult, UNNAMED_PLAY_FILE } from '#api';
import type { Caller } from '../access/caller.js';
import { readBytes } from '../http/body.js';
import { QueryOf, Upload, Who } from '../http/request.js';
import { Route } from '../http/route.js';
import { MAX_PLAY_FILE } from './decode.js';
import { EnterPlayFile } from './play.handlers.js';

@Controller()
export class PlayController {
  constructor(private readonly commands: CommandBus) {}

  @Route('POST /v1/campaigns/{campaign}/play')
  into(
    @Who() caller: Caller,
    @Param('campaign') campaign: string,
    @QueryOf(PlayOptions) options: PlayOptions,
    @Upload() file: Readable,
  ): Promise<PlayResult> {
    return this.play(caller, file, options, campaign);
  }

  @Route('POST /v1/play')
  anywhere(
    @Who() caller: Caller,
    @QueryOf(PlayOptions) options: PlayOptions,
    @Upload() file: Readable,
  ): Promise<PlayResult> {
    return this.play(caller, file, options);
  }

  private async play(
    caller: Caller,
    file: Readable,
    { dryRun, name = UNNAMED_PLAY_FILE }: PlayOptions,
    into?: string,
  ): Promise<PlayResult> {
    return this.commands.execute(
      new EnterPlayFile(caller, { bytes: await readBytes(file, MAX_PLAY_FILE), name, into, dryRun }),
    );
  }
}
