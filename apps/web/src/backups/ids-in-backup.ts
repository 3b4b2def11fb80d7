/** How the line that begins a campaign starts. An entry's line starts otherwise, and holds no line break. */
const HEADER = /\n\{"format":\d+,"campaign":"([a-z0-9-]+)"/g;
const LONGEST_MATCH = 100;

/** The ids of the campaigns in a backup file, which may be too large to hold in memory. */
export async function idsInBackup(file: Blob): Promise<string[]> {
  const ids = new Set<string>();
  const reader = file.stream().pipeThrough(new TextDecoderStream()).getReader();
  let text = '';
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    text = text.slice(-LONGEST_MATCH) + chunk.value;
    for (const [, id] of text.matchAll(HEADER)) ids.add(id!);
  }
  return [...ids];
}
