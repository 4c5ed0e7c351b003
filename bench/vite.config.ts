import { defineConfig } from 'vite';
import { KEEP_CONSTANTS } from '../vite.config.ts';

// Bundled as the binary is: a module loader would make the simulation several times slower.
export default defineConfig({
  build: {
    ssr: true,
    outDir: 'dist/bench',
    target: 'node20',
    rolldownOptions: {
      input: ['bench/main.ts', 'bench/solver/other-engines-worker.ts'],
      output: {
        ...KEEP_CONSTANTS,
        chunkFileNames: '[name].js',
        // One chunk, as in the page and the binary: V8 does not fold a constant that is imported from another.
        codeSplitting: { groups: [{ name: 'simulation', test: /src[\\/](fixed|sim)[\\/]/ }] },
      },
    },
  },
});
