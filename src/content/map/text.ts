// A map file's text.
import { describeNonAsciiChar } from '../characters';
import type { MapSource } from '../layer';
import { toMapDocument, type MapDocument } from './document';
import { groundFields } from './file';
import { terrainDescriptor } from './terrain';
import { throwContentError } from '../problems';

type Json = Readonly<Record<string, unknown>>;

/** By the version that it reads: each gives the same map as the next version has it. */
export type Migrations = ReadonlyMap<unknown, (map: Json) => Json>;
const MIGRATIONS: Migrations = new Map();

/** A version with no migration is left as it is, for the schema to accept or to refuse by name. */
export function upgradeMap(data: unknown, migrations = MIGRATIONS): unknown {
  const version = (data as Json | null)?.version;
  const migrate = migrations.get(version);
  return migrate ? upgradeMap({ ...migrate(data as Json), version: Number(version) + 1 }, migrations) : data;
}

/** The file's data in the present version, not checked yet. Throws a ContentError. */
export function parseMapText({ file, text }: MapSource): unknown {
  try {
    return upgradeMap(JSON.parse(text));
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    return throwContentError(file, findSlip(text) ?? describeSyntaxError(error, text));
  }
}

/** Some engines give only the position, which few editors can go to. */
function describeSyntaxError({ message }: SyntaxError, text: string): string {
  const [, cause = message, position] = /^(.*) in JSON at position (\d+)/s.exec(message) ?? [];
  const place = position ? `line ${lineAt(text, Number(position))}: ` : '';
  return `it is not a map: ${place}${cause.replace(/\s+/g, ' ')}`;
}

/** What other formats allow and JSON does not, as it looks once the strings are emptied. */
const SLIPS: readonly (readonly [RegExp, string])[] = [
  [/```/, 'take out the lines with ```, which are no part of the map'],
  [/\/[/*]/, 'a map file cannot hold a comment'],
  [/,\s*[\]}]/, 'take out the comma after the last item'],
  [/\b(NaN|Infinity)\b/, 'write a number in digits'],
];

const lineAt = (text: string, position: number) => text.slice(0, position).split(/\r\n?|\n/).length;

/** Only in what starts as a map does: any other text is simply no map. */
function findSlip(text: string): string | undefined {
  if (text.trim() === '') return 'it is empty';
  if (!/^(\{|```|\/[/*])/.test(text.trimStart())) return undefined;
  const code = text.replace(/\\./g, '').replace(/"[^"\r\n]*"/g, '""');
  for (const [pattern, advice] of SLIPS) {
    const position = code.search(pattern);
    if (position >= 0) return `line ${lineAt(code, position)}: ${advice}`;
  }
  const position = code.search(/[^\0-\x7f]/);
  return position < 0
    ? undefined
    : `line ${lineAt(code, position)}: ${describeNonAsciiChar(code.slice(position, position + 2))}`;
}

export function readMapDocument(source: MapSource): MapDocument {
  return toMapDocument(parseMapText(source), source.file);
}

const LINE_WIDTH = 110;
/** A fixed number, so that changing one height changes one line. */
const NUMBERS_A_LINE = 10;

/** Every key of a map, in the order that it is written in whichever table has it. */
const KEY_ORDER = [
  ...Object.keys(groundFields),
  'forts',
  ...Object.keys(terrainDescriptor.entries),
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
  const isShort = inner.length + line.length < LINE_WIDTH - 16 && !line.includes('\n');
  if (isShort && (!isList || isOfNumbers || parts.length < 2)) return line;

  const perLine = isOfNumbers ? NUMBERS_A_LINE : 1;
  const lines = Array.from({ length: Math.ceil(parts.length / perLine) }, (_, at) =>
    parts.slice(at * perLine, (at + 1) * perLine).join(', '),
  );
  return `${isList ? '[' : '{'}\n${inner}${lines.join(`,\n${inner}`)}\n${indent}${isList ? ']' : '}'}`;
}
