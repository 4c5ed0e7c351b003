// Every edit that can be made to a map. Each is a pure function from one document to the next.
import type { MapDocument, MapFort, MapTeamName, SceneryPiece } from '../content/map/document';
import { FLAT_TERRAIN, type MapFileTerrain } from '../content/map/terrain';
import { liftFortWithTerrain, moveMapFort, withMapFort } from './forts';
import { addMapItem, editedMapHalf, removeMapItem, type MapItem } from './items';
import { mapHalfAt, roundToMm } from './measures';
import { mirrorMap } from './mirror';
import { paintGroundLayer, type PaintStamp } from './paint';
import { sculptTerrain, type SculptStamp } from './terrain/brushes';
import { terrainHeightAt } from './terrain/heights';

/** The stored undo history names these kinds. */
export type MapEdit = Readonly<
  | ({ kind: 'sculpt' } & SculptStamp)
  | ({ kind: 'paint' } & PaintStamp)
  | { kind: 'terrain'; terrain: MapFileTerrain | undefined }
  | { kind: 'water'; level: number | undefined }
  | { kind: 'settings'; settings: Partial<Pick<MapDocument, 'name' | 'description' | 'wind' | 'victory'>> }
  | { kind: 'place' | 'remove'; item: MapItem }
  | { kind: 'move'; item: MapItem; to: MapItem }
  | { kind: 'build'; fort: MapFort }
  /** Puts dropped scenery where it came to rest. In mirror mode, `scenery` is the left half's. */
  | { kind: 'settle'; scenery: readonly SceneryPiece[] }
  | { kind: 'replace'; map: MapDocument }
  /** Turns mirror mode on by copying the half to keep, or with no half turns it off. */
  | { kind: 'mirror'; keep: MapTeamName | undefined }
>;

export function applyMapEdit(map: MapDocument, edit: MapEdit): MapDocument {
  /** In mirror mode, copies the edited half over the other. */
  const mirrored = (edited: MapDocument, half: MapTeamName) =>
    map.mirror ? mirrorMap(edited, half) : edited;
  switch (edit.kind) {
    case 'sculpt':
      return mirrored(withTerrain(map, sculptTerrain(map, edit)), mapHalfAt(map, edit.x));
    case 'paint':
      return mirrored(paintGroundLayer(map, edit), mapHalfAt(map, edit.x));
    case 'terrain':
      return mirrored(withTerrain(map, edit.terrain), 'left');
    case 'water':
      return { ...map, waterLevel: edit.level };
    case 'settings':
      return { ...map, ...edit.settings };
    case 'place':
      return mirrored(addMapItem(map, edit.item), editedMapHalf(map, edit.item));
    case 'remove':
      return mirrored(removeMapItem(map, edit.item), editedMapHalf(map, edit.item));
    case 'move': {
      const { item, to } = edit;
      if (item.type === 'fort' && to.type === 'fort')
        return mirrored(moveMapFort(map, item.team, to.x - item.x), item.team);
      // The mirror image is removed first, or it would be left behind when the item crosses the axis.
      const without = mirrored(removeMapItem(map, item, to), editedMapHalf(map, item));
      return mirrored(addMapItem(without, to), editedMapHalf(map, to, item));
    }
    case 'build':
      return mirrored(withMapFort(map, edit.fort), edit.fort.team);
    case 'settle':
      return mirrored({ ...map, scenery: edit.scenery }, 'left');
    case 'replace':
      return edit.map;
    case 'mirror':
      return edit.keep ? mirrorMap({ ...map, mirror: true }, edit.keep) : { ...map, mirror: false };
  }
}

/** Forts and scenery rise and sink with the ground. Everything else has only an x. */
function withTerrain(map: MapDocument, terrain: MapFileTerrain | undefined): MapDocument {
  if (terrain === map.terrain) return map;
  const riseAt = (x: number) => terrainHeightAt({ terrain }, x) - terrainHeightAt(map, x);
  const forts = mapChanged(map.forts, (fort) => liftFortWithTerrain(fort, riseAt));
  const scenery = mapChanged(map.scenery, (piece) =>
    roundToMm(riseAt(piece.x)) === 0 ? piece : { ...piece, y: roundToMm(piece.y + riseAt(piece.x)) },
  );
  return { ...map, terrain, forts, scenery };
}

/** Like `list.map`, but returns `list` itself if no entry changes. */
function mapChanged<Entry>(list: readonly Entry[], change: (entry: Entry) => Entry): readonly Entry[] {
  const changed = list.map(change);
  return changed.every((entry, at) => entry === list[at]) ? list : changed;
}

/** Level ground with another map's forts, ore and zones, so that it can be played from the start. */
export function blankMap(starter: MapDocument): MapDocument {
  const emptyField = { rock: [], scatter: [], props: [], piers: [], troughs: [], outposts: [], scenery: [] };
  return { ...withTerrain(starter, FLAT_TERRAIN), name: 'My map', description: '', ...emptyField };
}
