import { perform, type Action } from '../../editor/actions';
import { tidy } from '../../editor/measures';
import { explainRefusal } from '../../editor/refusals';
import { isRemovable, type Thing } from '../../editor/things';
import { removeSelection } from '../../scenes/editor/gestures';
import { nameOf } from '../../scenes/editor/shapes';
import type { Workbench } from '../../scenes/editor/workbench';
import { Check } from '../widgets/check';
import { Field, NumberField, Tabs } from './controls';
import type { EditorSession } from './session';
import { TerrainInspector } from './terrain-inspector';

/** The properties of what is selected, or else of the map. */
export function Inspector({ session }: { session: EditorSession }) {
  const { bench } = session;
  const { selection } = bench;
  const thing = selection?.type === 'terrain' ? undefined : selection;
  const tab = thing ? 'Selection' : selection ? 'Terrain' : 'Map';
  return (
    <section class="inspector" aria-label="Inspector">
      <Tabs
        names={thing ? ['Map', 'Terrain', 'Selection'] : ['Map', 'Terrain']}
        chosen={tab}
        onChoose={(name) => name !== tab && bench.select(name === 'Map' ? undefined : { type: 'terrain' })}
      />
      {thing && <ThingInspector bench={bench} thing={thing} />}
      {tab === 'Terrain' && <TerrainInspector session={session} />}
      {tab === 'Map' && <MapInspector session={session} />}
    </section>
  );
}

/** A field's two callbacks, for a value that makes an action. */
function editing<Value>(bench: Workbench, actionFor: (value: Value) => Action) {
  return {
    whyNot: (value: Value) => explainRefusal(perform(bench.history.committed, actionFor(value))),
    onCommit: (value: Value) => void bench.do(actionFor(value)),
  };
}

function MapInspector({ session }: { session: EditorSession }) {
  const { bench } = session;
  const { name, description, wind, waterLevel, victory } = bench.document;
  const words = (field: 'name' | 'description') =>
    editing<string>(bench, (text) => ({ kind: 'settings', settings: { [field]: text.trim() } }));
  return (
    <>
      <Field isWide label="Name" value={name} {...words('name')} />
      <Field isWide label="Description" value={description} {...words('description')} />
      <NumberField
        label="Wind"
        title="1 is the usual strength"
        value={wind}
        {...editing<number>(bench, (strength) => ({ kind: 'settings', settings: { wind: strength } }))}
      />
      <NumberField
        label="Water level"
        title="In metres. Empty for no water"
        placeholder="none"
        value={waterLevel}
        {...editing<number>(bench, (level) => ({ kind: 'water', level }))}
        onClear={() => bench.do({ kind: 'water', level: undefined })}
      />
      <Check
        label="Losing the reactor loses"
        title="Off for a sandbox, which needs no forts or ore"
        isOn={victory}
        onChange={(isOn) => bench.do({ kind: 'settings', settings: { victory: isOn } })}
      />
      <Check
        label="Test against the computer"
        isOn={session.isTestedAgainstComputer.value}
        onChange={(isOn) => (session.isTestedAgainstComputer.value = isOn)}
      />
    </>
  );
}

function ThingInspector({ bench, thing }: { bench: Workbench; thing: Thing }) {
  const change = (to: Thing) => bench.do({ kind: 'move', thing, to }) ?? bench.selectLike(to);
  const coordinate = (label: string, field: string, value: number) => (
    <NumberField
      key={`${thing.type} ${field}`}
      label={label}
      title="In metres"
      value={value}
      whyNot={
        editing<number>(bench, (figure) => ({ kind: 'move', thing, to: { ...thing, [field]: tidy(figure) } }))
          .whyNot
      }
      onCommit={(figure) => change({ ...thing, [field]: tidy(figure) })}
    />
  );
  return (
    <>
      <h2>{nameOf(bench.workshop.rules, thing)}</h2>
      {'x' in thing
        ? coordinate('X', 'x', thing.x)
        : [coordinate('From', 'from', thing.from), coordinate('To', 'to', thing.to)]}
      {thing.type === 'scatter' && (
        <Check
          label="Cover-free"
          isOn={thing.coverFree === true}
          onChange={(isOn) => change({ ...thing, coverFree: isOn || undefined })}
        />
      )}
      {isRemovable(thing) && (
        <button title="Delete" onClick={() => removeSelection(bench)}>
          Remove
        </button>
      )}
    </>
  );
}
