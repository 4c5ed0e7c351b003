import type { MapDocument } from '../../content/map-document';
import { liveTerrain } from '../../editor/measures';
import { gameMapOf, Site } from '../../editor/site';
import type { GameMap, Rules } from '../../sim';
import { Presentation } from '../../view/presentation';
import { ChunkedTerrain } from '../../view/terrain/chunks';

/** All that is made from a document in order to show it and to build on it. */
export class LiveMap {
  readonly terrain = new ChunkedTerrain();
  map!: GameMap;
  private document!: MapDocument;
  private forts: { site: Site; shown: Presentation } | undefined;

  constructor(
    private readonly rules: Rules,
    document: MapDocument,
  ) {
    this.follow(document);
  }

  follow(document: MapDocument): void {
    const map = document === this.document ? undefined : gameMapOf(document);
    if (!map) return;
    [this.document, this.map, this.forts] = [document, map, undefined];
    this.terrain.follow(liveTerrain(document) && map);
  }

  get site(): Site {
    return this.raiseForts().site;
  }

  get shown(): Presentation {
    return this.raiseForts().shown;
  }

  /** On demand, since a stroke can change the ground many times between two frames. */
  private raiseForts() {
    if (this.forts) return this.forts;
    const site = new Site(this.rules, this.document, this.map);
    const shown = new Presentation(site.world, this.rules);
    shown.update(0);
    return (this.forts = { site, shown });
  }
}
