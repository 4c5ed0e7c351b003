import type { MapDocument } from '../../content/map/document';
import { mapTerrainIfEnabled } from '../../editor/measures';
import {
  documentToGameMap,
  EditorFortWorld,
  rulesWithPlaceholderPieces,
} from '../../editor/editor-fort-world';
import { terrainHeightAt } from '../../editor/terrain/heights';
import type { GameMap, Rules } from '../../sim';
import { MatchPresentation } from '../../view/presentation';
import { ChunkedTerrain } from '../../view/terrain/chunks';

interface Picture {
  readonly document: MapDocument;
  readonly presentation: MatchPresentation;
  readonly scatter: EditorFortWorld['scatter'];
}

/** Everything that is derived from the open map document in order to draw it and to build on it. */
export class EditorMapCache {
  readonly terrain = new ChunkedTerrain();
  map!: GameMap;
  private document: MapDocument | undefined;
  // These two are made on demand, since a brush stroke can change the ground many times between two frames.
  private cachedSandbox: EditorFortWorld | undefined;
  private cachedPicture: Picture | undefined;

  constructor(
    private readonly rules: Rules,
    document: MapDocument,
  ) {
    this.follow(document);
  }

  follow(document: MapDocument): void {
    const map = document === this.document ? undefined : documentToGameMap(document);
    if (!map) return;
    if (!this.document || !haveSameForts(this.document, document)) this.cachedPicture = undefined;
    [this.document, this.map, this.cachedSandbox] = [document, map, undefined];
    this.terrain.update(mapTerrainIfEnabled(document) && map);
  }

  get sandbox(): EditorFortWorld {
    return (this.cachedSandbox ??= new EditorFortWorld(this.rules, this.document!, this.map));
  }

  /** The forts and the field, for drawing. The forts' table rows match those of the sandbox. */
  get presentation(): MatchPresentation {
    return this.picture.presentation;
  }

  get scatter() {
    return this.picture.scatter;
  }

  /** Lays the field out again. This is too slow for every frame of a stroke, so it waits for the stroke's end. */
  refreshField(): void {
    if (this.cachedPicture?.document !== this.document) this.cachedPicture = undefined;
  }

  private get picture(): Picture {
    if (this.cachedPicture) return this.cachedPicture;
    const { world, scatter, rules } = this.sandbox;
    const presentation = new MatchPresentation(world, {
      ...rulesWithPlaceholderPieces(this.rules),
      map: rules.map,
    });
    presentation.update(0);
    return (this.cachedPicture = { document: this.document!, presentation, scatter });
  }
}

/** A mine has no y of its own, so the height of the ground under it is compared too. */
function haveSameForts(a: MapDocument, b: MapDocument): boolean {
  const isAsHigh = ({ x }: { x?: number }) =>
    x === undefined || terrainHeightAt(a, x) === terrainHeightAt(b, x);
  return a.forts === b.forts && a.forts.every(({ devices }) => devices.every(isAsHigh));
}
