import { useState } from 'preact/hooks';
import { LEVEL_GROUND, MOST_SAMPLES, type TerrainDescriptor } from '../../content/map/terrain';
import { explainRefusal } from '../../editor/refusals';
import { widthOf } from '../../editor/terrain/heights';
import { refigured, resampled, resizedFlat } from '../../editor/terrain/resize';
import { TERRAIN_MATERIALS } from '../../view/terrain/materials';
import { Check } from '../widgets/check';
import { Modal } from '../widgets/modal';
import { NumberField } from './controls';
import type { EditorSession } from './session';

export function TerrainInspector({ session: { bench } }: { session: EditorSession }) {
  const [newCount, setNewCount] = useState<number>();
  const { document: map, selection, live } = bench;
  const { terrain } = map;
  const set = (to: TerrainDescriptor | undefined) => {
    setNewCount(undefined);
    bench.do({ kind: 'terrain', terrain: to });
  };
  if (!terrain) return <button onClick={() => set(LEVEL_GROUND)}>Add terrain</button>;

  const whyNot = (to: TerrainDescriptor) => explainRefusal({ ...map, terrain: to });
  const figure = (label: string, field: 'spacing' | 'verticalScale' | 'chunkSize', title: string) => (
    <NumberField
      label={label}
      title={title}
      value={terrain[field]}
      whyNot={(value) => whyNot(refigured(terrain, { [field]: value }))}
      onCommit={(value) => set(refigured(terrain, { [field]: value }))}
    />
  );
  const flag = (label: string, field: 'enabled' | 'collider' | 'shadow', title: string) => (
    <Check
      label={label}
      title={title}
      isOn={terrain[field]}
      onChange={(isOn) => set({ ...terrain, [field]: isOn })}
    />
  );
  const { material = 'grass' } = terrain;
  const { chunks } = live.terrain;
  const clicked =
    selection?.type === 'terrain' && selection.x !== undefined
      ? chunks[live.terrain.indexAt(selection.x)]
      : undefined;
  return (
    <>
      <NumberField
        label="Sample count"
        title="Changing it asks what to do with the heights"
        value={terrain.sampleCount}
        whyNot={(count) =>
          Number.isInteger(count) && count >= 2 && count <= MOST_SAMPLES
            ? undefined
            : `Sample count must be a whole number from 2 to ${MOST_SAMPLES}`
        }
        onCommit={setNewCount}
      />
      {figure(
        'Spacing',
        'spacing',
        'Metres from one sample to the next. It stretches the ground about its middle',
      )}
      {figure('Vertical scale', 'verticalScale', 'Every height is multiplied by this')}
      {figure(
        'Chunk size',
        'chunkSize',
        'Cells in each chunk. It changes the cost of drawing and editing, and not the match',
      )}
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
        {flag('Enabled', 'enabled', 'Off, it keeps its heights but is not there')}
        {flag('Collider', 'collider', 'Off, shots and dropped props pass through the ground')}
        {flag(
          'Shadow',
          'shadow',
          'Shades the ground under its surface, most on slopes that face away from the sun',
        )}
      </div>
      <p>
        {Number(widthOf(terrain).toFixed(2))} m wide, in {chunks.length} chunks.
        {clicked && ` Chunk ${clicked.index} has samples ${clicked.first} to ${clicked.last}.`}
      </p>
      <button onClick={() => set(undefined)}>Remove terrain</button>
      {newCount !== undefined && (
        <ResizeQuestion
          {...{ terrain, whyNot }}
          sampleCount={newCount}
          onChoose={set}
          onClose={() => setNewCount(undefined)}
        />
      )}
    </>
  );
}

interface ResizeProps {
  readonly terrain: TerrainDescriptor;
  readonly sampleCount: number;
  whyNot(terrain: TerrainDescriptor): string | undefined;
  onChoose(terrain: TerrainDescriptor): void;
  onClose(): void;
}

function ResizeQuestion({ terrain, sampleCount, whyNot, onChoose, onClose }: ResizeProps) {
  const width = Number(((sampleCount - 1) * terrain.spacing).toFixed(2));
  const spacing = Number((widthOf(terrain) / (sampleCount - 1)).toPrecision(7));
  const choices = [
    [
      'Keep the shape',
      `The same width, with samples ${Number(spacing.toPrecision(3))} m apart.`,
      resampled(terrain, { sampleCount, spacing }),
    ],
    [
      'Keep the spacing',
      `${width} m wide: the ends are cut off, or run on level.`,
      resampled(terrain, { sampleCount }),
    ],
    [
      'Flat grid',
      `${width} m wide and level. This discards every height.`,
      resizedFlat(terrain, { sampleCount }),
    ],
  ] as const;
  return (
    <Modal title={`Resize to ${sampleCount} samples?`} onClose={onClose}>
      {choices.map(([label, meaning, resized]) => {
        const refusal = whyNot(resized);
        return (
          <div class="choice" key={label}>
            <button disabled={refusal !== undefined} onClick={() => onChoose(resized)}>
              {label}
            </button>
            <p>{refusal ? `Not possible: ${refusal}.` : meaning}</p>
          </div>
        );
      })}
      <button onClick={onClose}>Cancel</button>
    </Modal>
  );
}
