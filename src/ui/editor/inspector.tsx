import { applyMapEdit, type MapEdit } from '../../editor/edits';
import { roundToMm } from '../../editor/measures';
import { explainInvalidMap } from '../../editor/refusals';
import { isItemRemovable, type MapItem } from '../../editor/items';
import { removeSelectedItem } from '../../scenes/editor/gestures';
import { describeMapItem } from '../../scenes/editor/item-shapes';
import type { MapEditor } from '../../scenes/editor/map-editor';
import { Checkbox } from '../widgets/checkbox';
import { NumberField, TabList, TextField } from './controls';
import type { EditorSession } from './session';
import { TerrainInspector } from './terrain-inspector';

/** The properties of what is selected, or else of the map. */
export function EditorInspector({ session }: { session: EditorSession }) {
  const { editor } = session;
  const { selection, selectedItem: item } = editor;
  const tab = item ? 'Selection' : selection ? 'Terrain' : 'Map';
  return (
    <section class="inspector" aria-label="Inspector">
      <TabList
        names={item ? ['Map', 'Terrain', 'Selection'] : ['Map', 'Terrain']}
        chosen={tab}
        onChoose={(name) => name !== tab && editor.select(name === 'Map' ? undefined : { type: 'terrain' })}
      />
      {item && <ItemInspector editor={editor} item={item} />}
      {tab === 'Terrain' && <TerrainInspector session={session} />}
      {tab === 'Map' && <MapInspector session={session} />}
    </section>
  );
}

/** A field's `validate` and `onCommit`, given the edit that a value makes. */
function editProps<Value>(editor: MapEditor, editFor: (value: Value) => MapEdit) {
  return {
    validate: (value: Value) => explainInvalidMap(applyMapEdit(editor.history.committed, editFor(value))),
    onCommit: (value: Value) => void editor.commitEdit(editFor(value)),
  };
}

function MapInspector({ session }: { session: EditorSession }) {
  const { editor } = session;
  const { name, description, wind, waterLevel, victory } = editor.document;
  const textProps = (field: 'name' | 'description') =>
    editProps<string>(editor, (text) => ({ kind: 'settings', settings: { [field]: text.trim() } }));
  return (
    <>
      <TextField isWide label="Name" value={name} {...textProps('name')} />
      <TextField isWide label="Description" value={description} {...textProps('description')} />
      <NumberField
        label="Wind"
        title="1 is the usual strength"
        value={wind}
        {...editProps<number>(editor, (strength) => ({ kind: 'settings', settings: { wind: strength } }))}
      />
      <NumberField
        label="Water level"
        title="In metres. Empty for no water"
        placeholder="none"
        value={waterLevel}
        {...editProps<number>(editor, (level) => ({ kind: 'water', level }))}
        onClear={() => editor.commitEdit({ kind: 'water', level: undefined })}
      />
      <Checkbox
        label="Losing the reactor loses"
        title="Off for a sandbox, which needs no forts or ore"
        isOn={victory}
        onChange={(isOn) => editor.commitEdit({ kind: 'settings', settings: { victory: isOn } })}
      />
      <Checkbox
        label="Test against the computer"
        isOn={session.isTestedAgainstComputer.value}
        onChange={(isOn) => (session.isTestedAgainstComputer.value = isOn)}
      />
    </>
  );
}

function ItemInspector({ editor, item }: { editor: MapEditor; item: MapItem }) {
  const change = (to: MapItem) => editor.commitEdit({ kind: 'move', item, to }) ?? editor.selectNearest(to);
  const coordinate = (label: string, field: string, value: number) => {
    const movedTo = (metres: number) => ({ ...item, [field]: roundToMm(metres) });
    return (
      <NumberField
        key={`${item.type} ${field}`}
        label={label}
        title="In metres"
        value={value}
        {...editProps<number>(editor, (metres) => ({ kind: 'move', item, to: movedTo(metres) }))}
        onCommit={(metres) => change(movedTo(metres))}
      />
    );
  };
  return (
    <>
      <h2>{describeMapItem(editor, item)}</h2>
      {'x' in item
        ? coordinate('X', 'x', item.x)
        : [coordinate('From', 'from', item.from), coordinate('To', 'to', item.to)]}
      {item.type === 'scatter' && (
        <Checkbox
          label="Cover-free"
          isOn={item.coverFree === true}
          onChange={(isOn) => change({ ...item, coverFree: isOn || undefined })}
        />
      )}
      {isItemRemovable(item) && (
        <button title="Delete" onClick={() => removeSelectedItem(editor)}>
          Remove
        </button>
      )}
    </>
  );
}
