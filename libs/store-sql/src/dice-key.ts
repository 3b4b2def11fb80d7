import { randomBytes } from 'node:crypto';
import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { Database } from './database/database.js';

@Entity('server_secrets')
export class ServerSecret {
  @PrimaryColumn('text') name!: string;
  @Column('text') value!: string;
}

const name = 'dice-key';

/** The key from which the ledger's dice derive. The first process to ask makes it, and every other finds the same. */
export async function diceKeyOf(database: Database): Promise<string> {
  const secret =
    (await database.read((manager) => manager.findOneBy(ServerSecret, { name }))) ??
    (await database.write(async (manager) => {
      const value = randomBytes(32).toString('hex');
      await manager.createQueryBuilder().insert().into(ServerSecret).values({ name, value }).orIgnore().execute();
      return manager.findOneByOrFail(ServerSecret, { name });
    }));
  return secret.value;
}
