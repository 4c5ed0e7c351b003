// The project's rules that oxlint's own cannot express.
import path from 'node:path';

const root = path.resolve(import.meta.dirname, '..');

const PAGE_LAYERS = [
  'src/fixed',
  'src/sim',
  'net',
  'src/content',
  'src/bot',
  'src/match',
  'src/editor',
  'src/view',
];

/** What each folder may import, besides itself. The first entry that holds a file applies to it. */
const ARROWS = {
  'src/fixed': [],
  'src/sim': ['src/fixed'],
  'net/online': ['net', 'src/fixed', 'peerjs', '@noble/hashes'],
  net: ['src/fixed'],
  'src/content': ['src/sim', 'src/fixed', 'fengari', 'luaparse', 'valibot', '@zip.js/zip.js'],
  'src/bot': ['src/sim', 'src/fixed'],
  'src/match': [
    'src/fixed',
    'src/sim',
    'net',
    'src/content',
    'src/bot',
    'valibot',
    'fflate',
    '@noble/hashes',
  ],
  'src/editor': ['src/fixed', 'src/sim', 'src/content', 'planck', 'valibot'],
  'src/view': ['src/sim', 'src/fixed', 'phaser', 'planck'],
  'src/scenes': [...PAGE_LAYERS, 'phaser', 'valibot', '@preact/signals'],
  'src/ui': [
    ...PAGE_LAYERS,
    'src/scenes',
    'data',
    'mods',
    'package.json',
    'preact',
    '@preact/signals',
    'uqr',
    'valibot',
    'idb-keyval',
    'fflate',
    '@noble/hashes',
  ],
  'src/cli': [
    ...PAGE_LAYERS.filter((layer) => layer !== 'src/view'),
    ...['package.json', 'node', 'commander', 'express', 'peer', 'sirv', 'ws', 'valibot', 'fflate'],
  ],
};

const fromRoot = (file) => path.relative(root, file).replaceAll(path.sep, '/');
const isWithin = (target, folder) => target === folder || target.startsWith(`${folder}/`);

const importArrows = {
  create(context) {
    const file = fromRoot(context.filename);
    const layer = Object.keys(ARROWS).find((folder) => isWithin(file, folder));
    const check = ({ source }) => {
      if (typeof source?.value !== 'string') return;
      if (!layer) {
        context.report({ node: source, message: `${file} is in no layer; add its folder to ARROWS.` });
        return;
      }
      const target = source.value.startsWith('.')
        ? fromRoot(path.resolve(path.dirname(context.filename), source.value))
        : source.value.replace(/^node:/, 'node/');
      // The transport is injected, so only the page, which has WebRTC, may name it.
      const reachesTransport = isWithin(target, 'net/online') && !['net/online', 'src/ui'].includes(layer);
      if (reachesTransport || ![layer, ...ARROWS[layer]].some((allowed) => isWithin(target, allowed))) {
        context.report({ node: source, message: `${layer} may not import ${target}.` });
      }
    };
    return {
      ImportDeclaration: check,
      ImportExpression: check,
      ExportAllDeclaration: check,
      ExportNamedDeclaration: check,
    };
  },
};

/** The members of Math that give the same bits in every engine. */
const EXACT_MATH = new Set('abs ceil clz32 floor imul max min round sign sqrt trunc'.split(' '));

const exactMaths = {
  create(context) {
    const checkOperator = (node) => {
      if (node.operator.startsWith('**')) {
        context.report({ node, message: 'The ** operator differs between engines; multiply or shift.' });
      }
    };
    return {
      BinaryExpression: checkOperator,
      AssignmentExpression: checkOperator,
      Identifier(node) {
        if (node.name !== 'Math') return;
        const { parent } = node;
        if (parent.type === 'MemberExpression' && !parent.computed && EXACT_MATH.has(parent.property.name)) {
          return;
        }
        context.report({ node: parent, message: 'This use of Math is not exact; use src/fixed.' });
      },
    };
  },
};

/** The ground itself, its mesh, the editor's tools for it, and the reader of its part of a map file. */
const HEIGHT_SAMPLE_READERS = [
  'src/sim/ground',
  'src/view/terrain',
  'src/editor/terrain',
  'src/content/map/terrain.ts',
];

const groundQueries = {
  create(context) {
    const file = fromRoot(context.filename);
    if (HEIGHT_SAMPLE_READERS.some((reader) => isWithin(file, reader))) return {};
    const check = (node) => {
      if (!['heights', 'coarseHeights'].includes(node.name)) return;
      context.report({ node, message: 'Ask src/sim/ground/queries.ts, and read no height sample here.' });
    };
    return {
      MemberExpression: ({ property }) => check(property),
      ObjectPattern: ({ properties }) => properties.forEach(({ key }) => key && check(key)),
    };
  },
};

export default {
  meta: { name: 'strutfall' },
  rules: { 'import-arrows': importArrows, 'exact-maths': exactMaths, 'ground-queries': groundQueries },
};
