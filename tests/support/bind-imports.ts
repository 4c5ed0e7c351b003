import type { Plugin } from 'vite';

/** As TypeScript's transform prints it: on one line, with double quotes. */
const NAMED_IMPORT = /^import (\{[^}\n]*\}) from ("\.[^"]*");$/gm;

/**
 * Vitest turns each use of an imported name into a call of a getter, which V8 does not inline, so the
 * simulation runs several times slower than in a bundle. This reads each name once, into a constant.
 * That means the same while no module is in a cycle or reassigns an export, and the lint allows neither.
 */
export const bindImportsOnce: Plugin = {
  name: 'strutfall-bind-imports-once',
  apply: (_, { mode }) => mode === 'test',
  enforce: 'post',
  transform: (code) => ({
    code: code.replace(
      NAMED_IMPORT,
      (_, names: string, source: string, at: number) =>
        `import * as module$${at} from ${source}; const ${names.replaceAll(' as ', ': ')} = module$${at};`,
    ),
    // No other line moves.
    map: null,
  }),
};
