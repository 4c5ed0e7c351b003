import { useState } from 'preact/hooks';
import { FLAT_TERRAIN, MAX_TERRAIN_SAMPLES, type MapFileTerrain } from '../../content/map/terrain';
import { explainInvalidMap } from '../../editor/refusals';
import { terrainWidth } from '../../editor/terrain/heights';
import { reconfigureTerrain, resampleTerrain, resetTerrainFlat } from '../../editor/terrain/resize';
import { TERRAIN_MATERIALS } from '../../view/terrain/materials';
import { Checkbox } from '../widgets/checkbox';
import { Modal } from '../widgets/modal';
import { NumberField } from './controls';
import type { EditorSession } from './session';

const TOOLTIPS = {
  spacing: 'Metres from one sample to the next. It stretches the ground about its middle',
  verticalScale: 'Every height is multiplied by this',
  chunkSize: 'Cells in each chunk. It changes the cost of drawing and editing, and not the match',
  enabled: 'Off, it keeps its heights but is not there',
  collider: 'Off, shots and dropped props pass through the ground',
  shadow: 'Shades the ground under its surface, most on slopes that face away from the sun',
};

export function TerrainInspector({ session: { editor } }: { session: EditorSession }) {
  const [newCount, setNewCount] = useState<number>();
  const { document: map, selectedChunk: chunk, live } = editor;
  const { terrain } = map;
  const closeDialog = () => setNewCount(undefined);
  const set = (to: MapFileTerrain | undefined) => {
    closeDialog();
    editor.commitEdit({ kind: 'terrain', terrain: to });
  };
  if (!terrain) return <button onClick={() => set(FLAT_TERRAIN)}>Add terrain</button>;

  const validate = (to: MapFileTerrain) => explainInvalidMap({ ...map, terrain: to });
  const setting = (label: string, field: 'spacing' | 'verticalScale' | 'chunkSize') => (
    <NumberField
      label={label}
      title={TOOLTIPS[field]}
      value={terrain[field]}
      validate={(value) => validate(reconfigureTerrain(terrain, { [field]: value }))}
      onCommit={(value) => set(reconfigureTerrain(terrain, { [field]: value }))}
    />
  );
  const flag = (label: string, field: 'enabled' | 'collider' | 'shadow') => (
    <Checkbox
      label={label}
      title={TOOLTIPS[field]}
      isOn={terrain[field]}
      onChange={(isOn) => set({ ...terrain, [field]: isOn })}
    />
  );
  const { material = 'grass' } = terrain;
  return (
    <>
      <NumberField
        label="Sample count"
        title="Changing it asks what to do with the heights"
        value={terrain.sampleCount}
        validate={(count) =>
          Number.isInteger(count) && count >= 2 && count <= MAX_TERRAIN_SAMPLES
            ? undefined
            : `Sample count must be a whole number from 2 to ${MAX_TERRAIN_SAMPLES}`
        }
        onCommit={setNewCount}
      />
      {setting('Spacing', 'spacing')}
      {setting('Vertical scale', 'verticalScale')}
      {setting('Chunk size', 'chunkSize')}
      <div class="field">
        <label for="terrain-material">Material</label>
        <select
          id="terrain-material"
          value={material}
          onChange={({ currentTarget }) => {
            set({ ...terrain, material: currentTarget.value });
            currentTarget.blur();
          }}
        >
          {[...new Set([...TERRAIN_MATERIALS.keys(), material])].map((name) => (
            <option key={name} value={name}>
              {TERRAIN_MATERIALS.has(name) ? name : `${name} (unknown)`}
            </option>
          ))}
        </select>
      </div>
      <div class="row">
        {flag('Enabled', 'enabled')}
        {flag('Collider', 'collider')}
        {flag('Shadow', 'shadow')}
      </div>
      <p>
        {Number(terrainWidth(terrain).toFixed(2))} m wide, in {live.terrain.chunks.length} chunks.
        {chunk && ` Chunk ${chunk.index} has samples ${chunk.first} to ${chunk.last}.`}
      </p>
      <button onClick={() => set(undefined)}>Remove terrain</button>
      {newCount !== undefined && (
        <Modal title={`Resize to ${newCount} samples?`} onClose={closeDialog}>
          {resizeChoices(terrain, newCount).map(([label, meaning, resized]) => {
            const refusal = validate(resized);
            return (
              <div class="choice" key={label}>
                <button disabled={refusal !== undefined} onClick={() => set(resized)}>
                  {label}
                </button>
                <p>{refusal ? `Not possible: ${refusal}.` : meaning}</p>
              </div>
            );
          })}
          <button onClick={closeDialog}>Cancel</button>
        </Modal>
      )}
    </>
  );
}

/** Each way to change the sample count: its label, its explanation and the resulting terrain. */
function resizeChoices(terrain: MapFileTerrain, sampleCount: number) {
  const width = Number(((sampleCount - 1) * terrain.spacing).toFixed(2));
  const spacing = Number((terrainWidth(terrain) / (sampleCount - 1)).toPrecision(7));
  return [
    [
      'Keep the shape',
      `The same width, with samples ${Number(spacing.toPrecision(3))} m apart.`,
      resampleTerrain(terrain, { sampleCount, spacing }),
    ],
    [
      'Keep the spacing',
      `${width} m wide: the ends are cut off, or run on level.`,
      resampleTerrain(terrain, { sampleCount }),
    ],
    [
      'Flat grid',
      `${width} m wide and level. This discards every height.`,
      resetTerrainFlat(terrain, { sampleCount }),
    ],
  ] as const;
}
