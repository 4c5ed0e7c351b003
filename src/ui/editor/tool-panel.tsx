import { useLayoutEffect, useState } from 'preact/hooks';
import { MAX_BRUSH_METRES, MIN_BRUSH_METRES } from '../../scenes/editor/editor-input';
import { SELECT_TOOL, type EditorTool } from '../../scenes/editor/tools';
import type { MapEditor } from '../../scenes/editor/map-editor';
import { cssColour } from '../../view/palette';
import { TabList } from './controls';
import type { EditorSession } from './session';

export function EditorToolPanel({ session: { editor } }: { session: EditorSession }) {
  const { toolGroups: groups, tool } = editor;
  const [tab, setTab] = useState('Ground');
  // Picking a tool by its key brings its tab to the front.
  useLayoutEffect(() => setTab(groups.find(({ tools }) => tools.includes(tool))?.tab ?? tab), [tool]);
  return (
    <nav class="tools" aria-label="Tools">
      <ToolButton editor={editor} tool={SELECT_TOOL} />
      <TabList names={[...new Set(groups.map((group) => group.tab))]} chosen={tab} onChoose={setTab} />
      <div class="groups">
        {groups
          .filter((group) => group.tab === tab)
          .map(({ title, tools }) => (
            <section key={title} role="group" aria-label={title}>
              <h3>{title}</h3>
              {tools.map((each, at) => (
                <ToolButton key={at} editor={editor} tool={each} />
              ))}
            </section>
          ))}
        {tab === 'Ground' && <BrushSliders editor={editor} />}
      </div>
    </nav>
  );
}

function ToolButton({ editor, tool }: { editor: MapEditor; tool: EditorTool }) {
  const { name, key, hint, icon } = tool;
  return (
    <button
      class="tool"
      title={hint}
      aria-pressed={editor.tool === tool}
      aria-keyshortcuts={key || undefined}
      onClick={() => editor.pickTool(tool)}
    >
      <svg viewBox="0 0 16 16" aria-hidden="true">
        {typeof icon === 'string' ? (
          <path d={icon} />
        ) : (
          <rect x="2" y="2" width="12" height="12" rx="3" fill={cssColour(icon)} />
        )}
      </svg>
      <span>{name}</span>
      {key && <kbd aria-hidden="true">{key}</kbd>}
    </button>
  );
}

function BrushSliders({ editor }: { editor: MapEditor }) {
  const { brush } = editor;
  const slider = (label: string, field: keyof typeof brush, min: number, max: number, shown: string) => (
    <label>
      <span>
        {label} <i aria-hidden="true">{shown}</i>
      </span>
      <input
        type="range"
        min={min}
        max={max}
        step={0.05}
        value={brush[field]}
        onInput={({ currentTarget }) => {
          brush[field] = currentTarget.valueAsNumber;
          editor.onChange();
        }}
      />
    </label>
  );
  return (
    <div class="sliders">
      {slider('Brush radius', 'radius', MIN_BRUSH_METRES, MAX_BRUSH_METRES, `${brush.radius.toFixed(1)} m`)}
      {slider('Strength', 'strength', 0.05, 1, `${Math.round(brush.strength * 100)}%`)}
    </div>
  );
}
