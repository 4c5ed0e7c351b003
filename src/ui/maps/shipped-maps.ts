import type { MapSourceFile } from '../../content/content-pack';
import { DEFAULT_MAP_CHOICE, nameOrIdOfMapChoice } from './choice';

// The empty map has no forts, and is for the command line.
const texts = import.meta.glob<string>(['/data/maps/*.json', '!/data/maps/empty.json'], {
  query: '?raw',
  import: 'default',
  eager: true,
});

/** The game's own maps by file name, with the default first. */
export const SHIPPED_MAPS: ReadonlyMap<string, MapSourceFile> = new Map(
  Object.entries(texts)
    .map(([path, text]) => [path.replace(/.*\/|\.json$/g, ''), { file: path.slice(1), text }] as const)
    .toSorted(
      ([a], [b]) =>
        Number(b === nameOrIdOfMapChoice(DEFAULT_MAP_CHOICE)) -
        Number(a === nameOrIdOfMapChoice(DEFAULT_MAP_CHOICE)),
    ),
);
