// Reads and writes the text of a map file.
import { describeNonAsciiChar } from '../characters';
import type { MapSourceFile } from '../content-pack';
import { parseMapDocument, type MapDocument } from './document';
import { mapPropertySchemas } from './file';
import { terrainSchema } from './terrain';
import { throwContentError } from '../problems';

type Json = Readonly<Record<string, unknown>>;

/** By version, a function that converts a map of that version to the next. */
const MIGRATIONS = new Map<unknown, (map: Json) => Json>();

/** A version with no migration is left as it is, for the schema to accept or to refuse by name. */
export function migrateMap(data: unknown, migrations = MIGRATIONS): unknown {
  const version = (data as Json | null)?.version;
  const migrate = migrations.get(version);
  return migrate ? migrateMap({ ...migrate(data as Json), version: Number(version) + 1 }, migrations) : data;
}

/** The file's data in the present version, not checked yet. Throws a ContentError. */
export function parseMapText({ file, text }: MapSourceFile): unknown {
  try {
    return migrateMap(JSON.parse(text));
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    return throwContentError(file, findCommonMistake(text) ?? describeSyntaxError(error, text));
  }
}

/** Adds the line number: some engines give only a character position, which few text editors can go to. */
function describeSyntaxError({ message }: SyntaxError, text: string): string {
  const [, cause = message, position] = /^(.*) in JSON at position (\d+)/s.exec(message) ?? [];
  const place = position ? `line ${lineAt(text, Number(position))}: ` : '';
  return `it is not a map: ${place}${cause.replace(/\s+/g, ' ')}`;
}

/** Syntax that other formats allow and JSON does not. The patterns apply to text whose strings are emptied. */
const COMMON_MISTAKES: readonly (readonly [RegExp, string])[] = [
  [/```/, 'take out the lines with ```, which are no part of the map'],
  [/\/[/*]/, 'a map file cannot hold a comment'],
  [/,\s*[\]}]/, 'take out the comma after the last item'],
  [/\b(NaN|Infinity)\b/, 'write a number in digits'],
];

const lineAt = (text: string, position: number) => text.slice(0, position).split(/\r\n?|\n/).length;

/** Explains a common mistake, but only in text that starts like a map file. */
function findCommonMistake(text: string): string | undefined {
  if (text.trim() === '') return 'it is empty';
  if (!/^(\{|```|\/[/*])/.test(text.trimStart())) return undefined;
  const code = text.replace(/\\./g, '').replace(/"[^"\r\n]*"/g, '""');
  for (const [pattern, advice] of COMMON_MISTAKES) {
    const position = code.search(pattern);
    if (position >= 0) return `line ${lineAt(code, position)}: ${advice}`;
  }
  const position = code.search(/[^\0-\x7f]/);
  return position < 0
    ? undefined
    : `line ${lineAt(code, position)}: ${describeNonAsciiChar(code.slice(position, position + 2))}`;
}

export function readMapDocument(source: MapSourceFile): MapDocument {
  return parseMapDocument(parseMapText(source), source.file);
}

const MAX_LINE_CHARS = 110;
/** A fixed count, so that changing one height changes one line. */
const NUMBERS_PER_LINE = 10;

/** Every key of a map file, at any depth, in the order of writing. */
const KEY_ORDER = [
  ...Object.keys(mapPropertySchemas),
  'forts',
  ...Object.keys(terrainSchema.entries),
  ...'right from to coverFree team nodes struts devices kind strut x y foundation angle'.split(' '),
];
const rankOf = (key: string) => KEY_ORDER.indexOf(key);

/** The same map always gives the same text, with one node, strut or prop to a line. */
export function formatMap(document: MapDocument): string {
  return `${format(document, '')}\n`;
}

function format(value: unknown, indent: string): string {
  if (typeof value !== 'object' || value === null) return JSON.stringify(value);
  const inner = `${indent}  `;
  const isList = Array.isArray(value);
  const parts = isList
    ? value.map((item) => format(item, inner))
    : Object.entries(value)
        .filter(([, field]) => field !== undefined)
        .toSorted(([a], [b]) => rankOf(a) - rankOf(b) || Number(a > b) - Number(a < b))
        .map(([key, field]) => `"${key}": ${format(field, inner)}`);
  const line = isList ? `[${parts.join(', ')}]` : `{ ${parts.join(', ')} }`;
  const isOfNumbers = isList && typeof value[0] === 'number';
  const isShort = inner.length + line.length < MAX_LINE_CHARS - 16 && !line.includes('\n');
  if (isShort && (!isList || isOfNumbers || parts.length < 2)) return line;

  const perLine = isOfNumbers ? NUMBERS_PER_LINE : 1;
  const lines = Array.from({ length: Math.ceil(parts.length / perLine) }, (_, at) =>
    parts.slice(at * perLine, (at + 1) * perLine).join(', '),
  );
  return `${isList ? '[' : '{'}\n${inner}${lines.join(`,\n${inner}`)}\n${indent}${isList ? ']' : '}'}`;
}
