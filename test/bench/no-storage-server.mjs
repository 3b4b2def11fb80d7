// The baseline for commands over HTTP: a Nest route with the same validation and the CommandBus, and no storage.
import { Body, Controller, Inject, Module, Post } from '@nestjs/common';
import { NestFactory } from '@nestjs/core';
import { CommandBus, CommandHandler, CqrsModule } from '@nestjs/cqrs';
import { FastifyAdapter } from '@nestjs/platform-fastify';
import { defineGame, readCommandRequest } from '#campaign';
import { dispari } from '#rules-dispari';

const definition = defineGame(dispari);

class Send {
  constructor(body) {
    this.body = body;
  }
}

class SendHandler {
  async execute({ body }) {
    return readCommandRequest(definition, body);
  }
}

class Commands {
  constructor(bus) {
    this.bus = bus;
  }

  send(body) {
    return this.bus.execute(new Send(body));
  }
}

class Baseline {}

CommandHandler(Send)(SendHandler);
Controller('v1/campaigns/:campaign/commands')(Commands);
Inject(CommandBus)(Commands, undefined, 0);
Post()(Commands.prototype, 'send', Object.getOwnPropertyDescriptor(Commands.prototype, 'send'));
Body()(Commands.prototype, 'send', 0);
Module({ imports: [CqrsModule.forRoot()], controllers: [Commands], providers: [SendHandler] })(Baseline);

const app = await NestFactory.create(Baseline, new FastifyAdapter(), { logger: false });
await app.listen(0, '127.0.0.1');
console.log(await app.getUrl());
