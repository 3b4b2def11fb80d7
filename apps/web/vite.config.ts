import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { checkerFile, WORKER_FILE } from './checker-file.js';
import { compressedFiles } from './compressed-files.js';

export default defineConfig({
  plugins: [react(), checkerFile(), compressedFiles()],
  worker: { format: 'iife', rolldownOptions: { output: { entryFileNames: WORKER_FILE } } },
  build: {
    outDir: '../../dist/web',
    emptyOutDir: true,
    // The content security policy allows no font in a data: URL.
    assetsInlineLimit: 0,
    // Pages share classes, so their look must not depend on which were opened before.
    cssCodeSplit: false,
    reportCompressedSize: false,
    chunkSizeWarningLimit: 1000,
    rolldownOptions: {
      // The form library imports this for its own tests only, and that code is left out of the bundle.
      external: ['@rjsf/validator-ajv8'],
      // Taking a button from ui/index.ts must not bring the library of dialogs and tabs with it.
      treeshake: {
        moduleSideEffects: [{ test: /web[\\/]src[\\/](ui[\\/][\w-]+|api[\\/]send)\.tsx?$/, sideEffects: false }],
      },
    },
  },
  server: { proxy: { '/v1': 'http://127.0.0.1:4800' } },
});
