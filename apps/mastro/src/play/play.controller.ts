import type { Readable } from 'node:stream';
import { Controller, Param, Post } from '@nestjs/common';
import { CommandBus } from '@nestjs/cqrs';
import type { PlayResult } from '#api';
import { Flag, Name } from '#ruleset';
import type { Caller } from '../access/caller.js';
import { readBytes } from '../http/body.js';
import { QueryOf, Upload, Who } from '../http/request.js';
import { Route } from '../http/route.js';
import { ref } from '../openapi/schema-parts.js';
import { MAX_PLAY_FILE } from './decode.js';
import { PlayFileIn } from './play.handlers.js';

const UNNAMED = 'upload';

class PlayOptions {
  @Flag({ default: false, description: 'Checks the file and stores nothing.' }) dryRun?: boolean;
  @Name({ default: UNNAMED, description: 'The file’s name, by which its steps are known unless it has an id.' })
  name?: string;
}

const PLAY = { query: PlayOptions, body: 'application/yaml', answer: ref('PlayResult') };

@Controller('v1')
export class PlayController {
  constructor(private readonly commands: CommandBus) {}

  @Post('campaigns/:campaign/play')
  @Route({ ...PLAY, access: 'gm', summary: 'Enter a play file into this campaign: all of its new steps, or none' })
  into(
    @Who() caller: Caller,
    @Param('campaign') campaign: string,
    @QueryOf(PlayOptions) options: PlayOptions,
    @Upload() file: Readable,
  ): Promise<PlayResult> {
    return this.play(caller, file, options, campaign);
  }

  @Post('play')
  @Route({
    ...PLAY,
    access: 'owner',
    summary: 'Enter a play file into the campaign that it names, founding it if need be',
  })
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
    { dryRun, name = UNNAMED }: PlayOptions,
    into?: string,
  ): Promise<PlayResult> {
    return this.commands.execute(
      new PlayFileIn(caller, { bytes: await readBytes(file, MAX_PLAY_FILE), name, into, dryRun }),
    );
  }
}
