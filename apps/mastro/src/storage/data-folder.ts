import { mkdir } from 'node:fs/promises';
import { StoreUnavailable } from '#ledger';

/** The folder holds the dice key and the owner's token, so it is its owner's alone. */
export async function makeDataFolder(folder: string): Promise<void> {
  await mkdir(folder, { recursive: true, mode: 0o700 }).catch((error: NodeJS.ErrnoException) => {
    const why =
      error.code === 'EEXIST' || error.code === 'ENOTDIR'
        ? 'a file is in its way'
        : error.code === 'ENOSPC'
          ? 'the disk is full'
          : 'it cannot be written to';
    throw new StoreUnavailable(`The data folder ${folder} cannot be made: ${why}. Choose another with --data.`);
  });
}
