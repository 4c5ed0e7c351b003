import { createHash } from 'node:crypto';
import { chmodSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import type { Server } from 'node:http';
import path from 'node:path';
import { gzipSync } from 'node:zlib';
import { normalizePath, runnerImport, type Plugin } from 'vite';
import { defineConfig } from 'vitest/config';
import type * as Services from './src/cli/server/services.ts';
import type * as Static from './src/cli/server/static-config.ts';
import { bindImportsOnce } from './tests/support/bind-imports.ts';

/** fengari looks for Node's `process`, and must be told that the page has none. */
const NO_PROCESS = { 'process.env.FENGARICONF': '""', 'typeof process': '"undefined"' };

/** Vite would turn each top-level `const` into a `var`, which engines must read afresh inside hot loops. */
export const KEEP_CONSTANTS = { topLevelVar: false };

/** Of the code that two players must have alike. Line endings are left out, as checkouts differ in them. */
function playDigest(): string {
  const hash = createHash('sha256');
  for (const folder of ['net', 'src/fixed', 'src/sim', 'src/content', 'src/match']) {
    const root = path.join(import.meta.dirname, folder);
    const names = readdirSync(root, { recursive: true, encoding: 'utf8' }).map(normalizePath);
    for (const name of names.filter((each) => each.endsWith('.ts')).toSorted())
      hash.update(readFileSync(path.join(root, name), 'utf8').replaceAll('\r', ''));
  }
  return hash.digest('hex').slice(0, 7);
}

const brokerInDevServer: Plugin = {
  name: 'strutfall-broker',
  async configureServer(vite) {
    if (!vite.httpServer) return;
    const { attachLobbyServices } = (await vite.ssrLoadModule(
      '/src/cli/server/services.ts',
    )) as typeof Services;
    vite.middlewares.use(attachLobbyServices(vite.httpServer as Server, { mods: [] }).middleware);
  },
};

/** `serve` answers for this file itself, so only a static host ever hands it out. */
const configForStaticHosts: Plugin = {
  name: 'strutfall-static-config',
  applyToEnvironment: ({ name }) => name === 'client',
  async generateBundle() {
    const { module } = await runnerImport<typeof Static>(
      `${import.meta.dirname}/src/cli/server/static-config.ts`,
    );
    const source = JSON.stringify(module.staticHostConfig(process.env), null, 2);
    this.emitFile({ type: 'asset', fileName: 'config.json', source });
  },
};

/** `serve` sends these copies to any browser that takes gzip. */
const compressedCopies: Plugin = {
  name: 'strutfall-compressed-copies',
  applyToEnvironment: ({ name }) => name === 'client',
  writeBundle({ dir = '' }, bundle) {
    for (const name of Object.keys(bundle).filter((each) => /\.(js|css)$/.test(each))) {
      const file = path.join(dir, name);
      writeFileSync(`${file}.gz`, gzipSync(readFileSync(file), { level: 9 }));
    }
  },
};

/** npx marks the binary as runnable only when it first meets it, and each build writes a new file. */
const runnableBinary: Plugin = {
  name: 'strutfall-runnable-binary',
  applyToEnvironment: ({ name }) => name === 'ssr',
  writeBundle({ dir = '' }, bundle) {
    for (const file of Object.values(bundle))
      if (file.type === 'chunk' && file.code.startsWith('#!'))
        chmodSync(path.join(dir, file.fileName), 0o755);
  },
};

/** Saving a file of data/ or mods/ tells the page, which keeps its place, instead of reloading it. */
const announceSavedContent: Plugin = {
  name: 'strutfall-saved-content',
  hotUpdate: {
    // After Vite has found the globs that a new file belongs to.
    order: 'post',
    handler({ file, modules }) {
      const inProject = normalizePath(path.relative(this.environment.config.root, file));
      if (!/^(data|mods)\/.*\.(lua|png)$/.test(inProject)) return undefined;
      for (const module of modules) this.environment.moduleGraph.invalidateModule(module);
      this.environment.hot.send('strutfall:content-saved');
      return [];
    },
  },
};

export default defineConfig(({ command }) => ({
  base: './',
  plugins: [
    brokerInDevServer,
    configForStaticHosts,
    compressedCopies,
    runnableBinary,
    announceSavedContent,
    bindImportsOnce,
  ],
  define: {
    ...(command === 'build' && NO_PROCESS),
    'import.meta.env.PLAY_DIGEST': JSON.stringify(playDigest()),
  },
  optimizeDeps: {
    include: ['fengari', 'fengari/src/{lobject,lstring,ltable}.js', 'luaparse'],
    // The scan for dependencies reads no tsconfig for a file with a glob, and would look for React.
    rolldownOptions: { transform: { define: NO_PROCESS, jsx: { importSource: 'preact' } } },
  },
  builder: {},
  environments: {
    // Phaser alone is over the default warning's size.
    client: {
      build: {
        outDir: 'dist/page',
        chunkSizeWarningLimit: 2000,
        rolldownOptions: { output: KEEP_CONSTANTS },
      },
    },
    ssr: {
      build: {
        outDir: 'dist/cli',
        target: 'node20',
        rolldownOptions: {
          input: { strutfall: 'src/cli/main.ts' },
          // Beside the binary, since a chunk finds the package's files from where it lies.
          output: { ...KEEP_CONSTANTS, chunkFileNames: '[name].js' },
        },
      },
    },
  },
  test: {
    testTimeout: 120_000,
    hookTimeout: 120_000,
    maxWorkers: '100%',
    restoreMocks: true,
    unstubGlobals: true,
    projects: [
      // These mock modules and reload them, so each file has its own.
      { extends: true, test: { name: 'page', include: ['tests/page/**/*.test.ts'] } },
      // These share their modules, which are then loaded and optimised once.
      {
        extends: true,
        test: { name: 'rest', include: ['tests/**/*.test.ts'], exclude: ['tests/page/**'], isolate: false },
      },
    ],
  },
}));
