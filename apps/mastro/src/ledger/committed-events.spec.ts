import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Module } from '@nestjs/common';
import { NestFactory } from '@nestjs/core';
import { CommandBus, EventBus, EventsHandler, ofType } from '@nestjs/cqrs';
import { sessionEnded } from '#campaign';
import { anyDamageTaken } from '#ruleset';
import { NORA } from '#testing/cast';
import { ownerIn } from '../access/caller.js';
import { AppModule } from '../app.module.js';
import { CreateCampaign } from '../campaigns/campaigns.handlers.js';
import { SendCommand } from '../commands/commands.handlers.js';
import { Config } from '../config.js';
import { committed, CommittedEvent } from './committed-events.js';

@EventsHandler(committed(anyDamageTaken))
class DamageLog {
  readonly heard = [];

  handle({ campaign, entry, data }) {
    this.heard.push([campaign.id, entry.seq, data.amount]);
  }
}

@Module({ providers: [DamageLog] })
class Subscribers {}

test('each stored event is published once, in order, under its own type', async () => {
  const data = mkdtempSync(join(tmpdir(), 'mastro-test-'));
  const root = { module: Subscribers, imports: [AppModule.forRoot(new Config(data, {}))] };
  const app = await NestFactory.createApplicationContext(root, { logger: false, abortOnError: false });
  try {
    const [commands, bus, owner] = [app.get(CommandBus), app.get(EventBus), ownerIn('en')];
    const [types, ended] = [[], []];
    bus.pipe(ofType(CommittedEvent)).subscribe((event) => types.push(event.constructor.name));
    bus.pipe(ofType(committed(sessionEnded))).subscribe(({ data }) => ended.push(data.number));
    const send = (type, data = {}) =>
      commands.execute(
        new SendCommand(owner, 'quay', { body: { type, data }, idempotencyKey: JSON.stringify([type, data]) }),
      );
    const blow = { character: 'nora', track: 'wounds', amount: 1 };

    await commands.execute(new CreateCampaign(owner, { name: 'Quay', ruleset: 'dispari' }));
    await send('CreateCharacter', NORA);
    await send('StartSession');
    await send('ApplyDamage', blow);
    // Neither a retry nor a refusal stores anything.
    await send('ApplyDamage', blow);
    await expect(send('ApplyDamage', { ...blow, character: 'nobody' })).rejects.toThrow();
    await send('EndSession');

    expect(app.get(DamageLog).heard).toEqual([['quay', 4, 1]]);
    expect(ended).toEqual([1]);
    expect(types.slice(0, 4)).toEqual(['CampaignCreated', 'CharacterCreated', 'SessionStarted', 'DamageTaken']);
  } finally {
    await app.close();
    rmSync(data, { recursive: true });
  }
});
