// Every change that can be made to a map. Each is a pure function from one document to the next.
import type { Fort, MapDocument, SceneryPiece, SideKey } from '../content/map/document';
import type { TerrainDescriptor } from '../content/map/terrain';
import { moveFort, withFort } from './forts';
import { sideAt } from './measures';
import { mirrorFrom } from './mirror';
import { paint, type Daub } from './paint';
import { withTerrain } from './reseat';
import { sculpt, type Dab } from './terrain/brushes';
import { addThing, carryMines, removeThing, sideOf, type Thing } from './things';

export type Settings = Partial<Pick<MapDocument, 'name' | 'description' | 'wind' | 'victory'>>;

export type Action =
  | ({ readonly kind: 'sculpt' } & Dab)
  | ({ readonly kind: 'paint' } & Daub)
  | { readonly kind: 'terrain'; readonly terrain: TerrainDescriptor | undefined }
  | { readonly kind: 'water'; readonly level: number | undefined }
  | { readonly kind: 'settings'; readonly settings: Settings }
  | { readonly kind: 'place'; readonly thing: Thing }
  | { readonly kind: 'remove'; readonly thing: Thing }
  | { readonly kind: 'move'; readonly thing: Thing; readonly to: Thing }
  | { readonly kind: 'build'; readonly fort: Fort }
  | { readonly kind: 'settle'; readonly scenery: readonly SceneryPiece[]; readonly side: SideKey }
  | { readonly kind: 'replace'; readonly map: MapDocument }
  /** Turns the mode on by copying the half to keep, or with none turns it off. */
  | { readonly kind: 'mirror'; readonly keep: SideKey | undefined };

export function perform(map: MapDocument, action: Action): MapDocument {
  const fairly = (changed: MapDocument, side: SideKey) => (map.mirror ? mirrorFrom(changed, side) : changed);
  switch (action.kind) {
    case 'sculpt':
      return fairly(withTerrain(map, sculpt(map, action)), sideAt(map, action.x));
    case 'paint':
      return fairly(paint(map, action), sideAt(map, action.x));
    case 'terrain':
      return fairly(withTerrain(map, action.terrain), 'left');
    case 'water':
      return { ...map, waterLevel: action.level };
    case 'settings':
      return { ...map, ...action.settings };
    case 'place':
      return fairly(addThing(map, action.thing), sideOf(map, action.thing));
    case 'remove':
      return fairly(carryMines(removeThing(map, action.thing), action.thing), sideOf(map, action.thing));
    case 'move': {
      const { thing, to } = action;
      if (thing.type === 'fort' && to.type === 'fort')
        return fairly(moveFort(map, thing.side, to.x - thing.x), thing.side);
      // Its twin goes first, or that would be left behind when it crosses the middle.
      const lifted = fairly(carryMines(removeThing(map, thing), thing, to), sideOf(map, thing));
      return fairly(addThing(lifted, to), sideOf(map, to, thing));
    }
    case 'build':
      return fairly(withFort(map, action.fort), action.fort.team);
    case 'settle':
      return fairly({ ...map, scenery: action.scenery }, action.side);
    case 'replace':
      return action.map;
    case 'mirror':
      return action.keep ? mirrorFrom({ ...map, mirror: true }, action.keep) : { ...map, mirror: false };
  }
}
