import { Module } from '@nestjs/common';
import { LedgerModule } from '../ledger/ledger.module.js';
import { ChronicleController } from './chronicle.controller.js';
import { GetChronicleHandler } from './chronicle.handlers.js';

/** The campaign as a book. */
@Module({ imports: [LedgerModule], controllers: [ChronicleController], providers: [GetChronicleHandler] })
export class ChronicleModule {}
