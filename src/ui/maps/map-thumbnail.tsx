import { useMemo } from 'preact/hooks';
import type { MapDocument } from '../../content/map/document';
import { terrainHeightAt, terrainWidth } from '../../editor/terrain/heights';

const MAX_POINTS = 120;
const SKY_METRES = 9;

/** A thumbnail of a map file: its ground, water and forts. It is empty for a file that is no map. */
export function MapThumbnail({ text }: { text: string }) {
  return useMemo(() => {
    try {
      return outlineOf(JSON.parse(text) as MapDocument);
    } catch {
      return <svg class="map-outline" aria-hidden="true" />;
    }
  }, [text]);
}

function outlineOf({ terrain, waterLevel, forts = [] }: MapDocument) {
  const [left, width] = [terrain!.left, terrainWidth(terrain!)];
  const count = Math.min(terrain!.sampleCount, MAX_POINTS);
  const xs = Array.from({ length: count }, (_, at) => left + (at * width) / (count - 1));
  const depths = xs.map((x) => -terrainHeightAt({ terrain }, x));
  const [top, bottom] = [Math.min(...depths) - SKY_METRES, Math.max(...depths) + 4];
  if (!Number.isFinite(left + width + top + bottom + (waterLevel ?? 0))) throw new RangeError('not a map');
  const ground = depths.map((depth, at) => `${xs[at]} ${depth}`).join('L');
  return (
    <svg
      class="map-outline"
      aria-hidden="true"
      viewBox={`${left} ${top} ${width} ${bottom - top}`}
      preserveAspectRatio="none"
    >
      {waterLevel !== undefined && (
        <path class="water" d={`M${left} ${-waterLevel}h${width}V${bottom}H${left}Z`} />
      )}
      <path class="ground" d={`M${ground}V${bottom}H${left}Z`} />
      {forts.map(({ team, nodes, struts }) => (
        <path
          key={team}
          class={team === 'left' ? 'left' : 'right'}
          d={struts
            .map(({ a, b }) => `M${+nodes[a].x} ${-nodes[a].y}L${+nodes[b].x} ${-nodes[b].y}`)
            .join('')}
        />
      ))}
    </svg>
  );
}
