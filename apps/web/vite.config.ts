import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { checkerFile, WORKER_FILE } from './checker-file.js';

export default defineConfig({
  plugins: [react(), checkerFile()],
  worker: { format: 'iife', rolldownOptions: { output: { entryFileNames: WORKER_FILE } } },
  build: {
    outDir: '../../dist/web',
    emptyOutDir: true,
    // The content security policy allows no font in a data: URL.
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    chunkSizeWarningLimit: 1000,
    // The form library imports this for its own tests only, and that code is left out of the bundle.
    rolldownOptions: { external: ['@rjsf/validator-ajv8'] },
  },
  server: { proxy: { '/v1': 'http://127.0.0.1:4800' } },
});
