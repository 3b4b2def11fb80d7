import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import type { Plugin } from 'vite';

/** Where the build puts the audit's worker. It is the app's only one. */
export const WORKER_FILE = 'assets/checker-[hash].js';

const STYLES = ['src/ui/tokens.css', 'src/audit/checker/page.css'];

function pageWith(code: string): string {
  // Either of these would end the script element early, or keep it from ending.
  const script = code.replace(/<(?=\/script|!--)/gi, '\\x3C');
  const style = STYLES.map((path) => readFileSync(new URL(path, import.meta.url), 'utf8')).join('');
  const source = (text: string): string => `'sha256-${createHash('sha256').update(text).digest('base64')}'`;
  // A browser hashes the text after it has made every line end LF.
  const [scriptText, styleText] = [script.replaceAll('\r\n', '\n'), style.replaceAll('\r\n', '\n')];
  const policy = `default-src 'none'; script-src ${source(scriptText)}; style-src ${source(styleText)}; img-src data:; worker-src blob:; form-action 'none'`;
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<title>Libro Mastro</title>
<style>${styleText}</style>
<body>
<noscript>Libro Mastro needs JavaScript.</noscript>
<script>${scriptText}</script>
</html>
`;
}

/** Writes checker.html: the audit's worker inside a page that needs no other file. */
export function checkerFile(): Plugin {
  return {
    name: 'checker-file',
    enforce: 'post',
    generateBundle(_options, bundle) {
      const worker = Object.values(bundle).find(({ fileName }) => /^assets\/checker-.*\.js$/.test(fileName));
      if (!worker) return this.error('The audit’s worker is not in the build.');
      const code = worker.type === 'asset' ? Buffer.from(worker.source).toString() : worker.code;
      this.emitFile({ type: 'asset', fileName: 'checker.html', source: pageWith(code) });
    },
  };
}
