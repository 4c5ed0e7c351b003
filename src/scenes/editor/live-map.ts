import type { MapDocument } from '../../content/map-document';
import { heightAt, liveTerrain } from '../../editor/measures';
import { gameMapOf, Site } from '../../editor/site';
import type { GameMap, Rules } from '../../sim';
import { Presentation } from '../../view/presentation';
import { ChunkedTerrain } from '../../view/terrain/chunks';

/** All that is made from a document in order to show it and to build on it. */
export class LiveMap {
  readonly terrain = new ChunkedTerrain();
  map!: GameMap;
  private document: MapDocument | undefined;
  // These two are made on demand, since a stroke can change the ground many times between two frames.
  private builtSite: Site | undefined;
  private builtForts: Presentation | undefined;

  constructor(
    private readonly rules: Rules,
    document: MapDocument,
  ) {
    this.follow(document);
  }

  follow(document: MapDocument): void {
    const map = document === this.document ? undefined : gameMapOf(document);
    if (!map) return;
    if (!this.document || !haveSameForts(this.document, document)) this.builtForts = undefined;
    [this.document, this.map, this.builtSite] = [document, map, undefined];
    this.terrain.follow(liveTerrain(document) && map);
  }

  get site(): Site {
    return (this.builtSite ??= new Site(this.rules, this.document!, this.map));
  }

  /** The forts, for drawing. Its rows are those of `site`. */
  get shown(): Presentation {
    if (this.builtForts) return this.builtForts;
    this.builtForts = new Presentation(this.site.world, this.rules);
    this.builtForts.update(0);
    return this.builtForts;
  }
}

/** A mine has no height of its own, so the ground under it counts. */
function haveSameForts(a: MapDocument, b: MapDocument): boolean {
  const isAsHigh = ({ x }: { x?: number }) => x === undefined || heightAt(a, x) === heightAt(b, x);
  return a.forts === b.forts && a.forts.every(({ devices }) => devices.every(isAsHigh));
}
