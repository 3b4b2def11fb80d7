import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { DamagedEntry, NewerFormat } from '#ledger';
import { Projector } from '#projections';

export interface Rebuilt {
  id: string;
  entries: number;
  /** Why it stopped short. The other campaigns are rebuilt all the same. */
  problem?: string;
}

export class Rebuild extends Command<Rebuilt[]> {
  constructor(readonly progress?: (id: string, done: number, total: number) => void) {
    super();
  }
}

@CommandHandler(Rebuild)
export class RebuildHandler implements ICommandHandler<Rebuild> {
  constructor(private readonly projector: Projector) {}

  async execute({ progress }: Rebuild): Promise<Rebuilt[]> {
    const rebuilt: Rebuilt[] = [];
    for (const campaign of await this.projector.catchUpJob.dropOrphans()) {
      const { id, head } = campaign;
      try {
        await this.projector.rebuild(campaign, (seq) => progress?.(id, seq, head.seq));
        rebuilt.push({ id, entries: head.seq });
      } catch (error) {
        if (!(error instanceof DamagedEntry || error instanceof NewerFormat)) throw error;
        rebuilt.push({ id, entries: head.seq, problem: error.message });
      }
    }
    return rebuilt;
  }
}
