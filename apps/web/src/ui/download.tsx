import { useMutation } from '@tanstack/react-query';
import { Download } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { Button } from './button.js';
import { toastError } from './toasts.js';

const SAVING_MS = 60_000;

export function saveFile(name: string, content: Blob): void {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), SAVING_MS);
}

/** Saves what a route answers. A plain link would not carry the token. */
export function DownloadButton({
  source,
  file,
  ...button
}: { source: () => Promise<Response>; file: string } & ComponentProps<typeof Button>): ReactNode {
  const saving = useMutation({
    mutationFn: async () => saveFile(file, await (await source()).blob()),
    onError: toastError,
  });
  return <Button icon={Download} disabled={saving.isPending} onClick={() => saving.mutate()} {...button} />;
}
