import type { MapDocument } from '../../content/map/document';
import { enabledTerrain } from '../../editor/measures';
import { documentToGameMap, FortSandbox, withPlaceholderPieces } from '../../editor/fort-sandbox';
import { terrainHeightAt } from '../../editor/terrain/heights';
import type { GameMap, Rules } from '../../sim';
import { Presentation } from '../../view/presentation';
import { ChunkedTerrain } from '../../view/terrain/chunks';

interface Picture {
  readonly document: MapDocument;
  readonly presentation: Presentation;
  readonly scatter: FortSandbox['scatter'];
}

/** Everything that is derived from the open map document in order to draw it and to build on it. */
export class LiveMapView {
  readonly terrain = new ChunkedTerrain();
  map!: GameMap;
  private document: MapDocument | undefined;
  // These two are made on demand, since a brush stroke can change the ground many times between two frames.
  private cachedSandbox: FortSandbox | undefined;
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
    this.terrain.update(enabledTerrain(document) && map);
  }

  get sandbox(): FortSandbox {
    return (this.cachedSandbox ??= new FortSandbox(this.rules, this.document!, this.map));
  }

  /** The forts and the field, for drawing. The forts' table rows match those of the sandbox. */
  get presentation(): Presentation {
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
    const presentation = new Presentation(world, { ...withPlaceholderPieces(this.rules), map: rules.map });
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
