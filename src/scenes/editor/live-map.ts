import type { MapDocument } from '../../content/map/document';
import { liveTerrain } from '../../editor/measures';
import { gameMapOf, Site, withStandIns } from '../../editor/site';
import { heightAt } from '../../editor/terrain/heights';
import type { GameMap, Rules } from '../../sim';
import { Presentation } from '../../view/presentation';
import { ChunkedTerrain } from '../../view/terrain/chunks';

interface Picture {
  readonly document: MapDocument;
  readonly shown: Presentation;
  readonly scatter: Site['scatter'];
}

/** All that is made from a document in order to show it and to build on it. */
export class LiveMap {
  readonly terrain = new ChunkedTerrain();
  map!: GameMap;
  private document: MapDocument | undefined;
  // These two are made on demand, since a stroke can change the ground many times between two frames.
  private builtSite: Site | undefined;
  private builtPicture: Picture | undefined;

  constructor(
    private readonly rules: Rules,
    document: MapDocument,
  ) {
    this.follow(document);
  }

  follow(document: MapDocument): void {
    const map = document === this.document ? undefined : gameMapOf(document);
    if (!map) return;
    if (!this.document || !haveSameForts(this.document, document)) this.builtPicture = undefined;
    [this.document, this.map, this.builtSite] = [document, map, undefined];
    this.terrain.follow(liveTerrain(document) && map);
  }

  get site(): Site {
    return (this.builtSite ??= new Site(this.rules, this.document!, this.map));
  }

  /** The forts and the field, for drawing. Its forts' rows are those of `site`. */
  get shown(): Presentation {
    return this.picture.shown;
  }

  get scatter(): Site['scatter'] {
    return this.picture.scatter;
  }

  /** The field is laid out afresh only at the end of a step, as that is too slow for every frame of a stroke. */
  layOut(): void {
    if (this.builtPicture?.document !== this.document) this.builtPicture = undefined;
  }

  private get picture(): Picture {
    if (this.builtPicture) return this.builtPicture;
    const { world, scatter, rules } = this.site;
    const shown = new Presentation(world, { ...withStandIns(this.rules), map: rules.map });
    shown.update(0);
    return (this.builtPicture = { document: this.document!, shown, scatter });
  }
}

/** A mine has no height of its own, so the ground under it counts. */
function haveSameForts(a: MapDocument, b: MapDocument): boolean {
  const isAsHigh = ({ x }: { x?: number }) => x === undefined || heightAt(a, x) === heightAt(b, x);
  return a.forts === b.forts && a.forts.every(({ devices }) => devices.every(isAsHigh));
}
