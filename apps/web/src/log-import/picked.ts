/** A file with its place in the folder that it came from. */
export interface Picked {
  path: string;
  file: File;
}

const OF_A_WORLD =
  /(^|\/)(world\.json|(chat|messages|actors|users)(\.db|\/(CURRENT|MANIFEST-\d+|\d+\.(ldb|sst|log)))|chat-archive\/[^/]+\.json)$/;
const OF_AN_EXPORT = /(^|\/)(campaign|chat_archive)\.json$/;
const A_PAGE = /^(?!.*_files\/).*\.(html?|txt)$/i;

/** A world's folder is mostly pictures, which need not be sent. */
function worthSending<T extends { path: string }>(all: readonly T[]): T[] {
  const inFolders = all.filter(({ path }) => path.includes('/'));
  const kind = [OF_A_WORLD, OF_AN_EXPORT, A_PAGE].find((each) => inFolders.some(({ path }) => each.test(path)));
  return all.filter(({ path }) => !path.includes('/') || kind?.test(path));
}

export function pickedIn(files: FileList | null): Picked[] {
  return worthSending([...(files ?? [])].map((file) => ({ path: file.webkitRelativePath || file.name, file })));
}

async function filesUnder(entry: FileSystemEntry): Promise<FileSystemFileEntry[]> {
  if (!entry.isDirectory) return [entry as FileSystemFileEntry];
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const found: FileSystemFileEntry[][] = [];
  // A folder is listed a hundred entries at a time.
  for (;;) {
    const some = await new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
    if (some.length === 0) return found.flat();
    found.push(...(await Promise.all(some.map(filesUnder))));
  }
}

export async function droppedIn({ items, files }: DataTransfer): Promise<Picked[]> {
  const entries = [...items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  if (!entries.some(({ isDirectory }) => isDirectory)) return pickedIn(files);
  const all = (await Promise.all(entries.map(filesUnder)))
    .flat()
    .map((entry) => ({ path: entry.fullPath.slice(1), entry }));
  return Promise.all(
    worthSending(all).map(async ({ path, entry }) => ({
      path,
      file: await new Promise<File>((resolve, reject) => entry.file(resolve, reject)),
    })),
  );
}
