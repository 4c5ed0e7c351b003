import { useLayoutEffect, useState } from 'preact/hooks';
import { BRUSH_RADII } from '../../scenes/editor/editor-input';
import { SELECT, type Tool, type ToolGroup } from '../../scenes/editor/tools';
import type { Workbench } from '../../scenes/editor/workbench';
import { css } from '../../view/palette';
import { Tabs } from './controls';
import type { EditorSession } from './session';

export function ToolPanel({ session: { bench } }: { session: EditorSession }) {
  const { groups, tool } = bench;
  const [tab, setTab] = useState<ToolGroup['tab']>('Ground');
  // A tool that is picked by its key brings its tab to the front.
  useLayoutEffect(() => setTab(groups.find(({ tools }) => tools.includes(tool))?.tab ?? tab), [tool]);
  return (
    <nav class="tools" aria-label="Tools">
      <ToolButton bench={bench} tool={SELECT} />
      <Tabs
        names={[...new Set(groups.map((group) => group.tab))]}
        chosen={tab}
        onChoose={(name) => setTab(name)}
      />
      <div class="groups">
        {groups
          .filter((group) => group.tab === tab)
          .map(({ title, tools }) => (
            <section key={title} role="group" aria-label={title}>
              <h3>{title}</h3>
              {tools.map((each, at) => (
                <ToolButton key={at} bench={bench} tool={each} />
              ))}
            </section>
          ))}
        {tab === 'Ground' && <BrushSliders bench={bench} />}
      </div>
    </nav>
  );
}

function ToolButton({ bench, tool }: { bench: Workbench; tool: Tool }) {
  const { name, key, hint, icon } = tool;
  return (
    <button
      class="tool"
      title={hint}
      aria-pressed={bench.tool === tool}
      aria-keyshortcuts={key || undefined}
      onClick={() => bench.pick(tool)}
    >
      <svg viewBox="0 0 16 16" aria-hidden="true">
        {typeof icon === 'string' ? (
          <path d={icon} />
        ) : (
          <rect x="2" y="2" width="12" height="12" rx="3" fill={css(icon)} />
        )}
      </svg>
      <span>{name}</span>
      {key && <kbd aria-hidden="true">{key}</kbd>}
    </button>
  );
}

function BrushSliders({ bench }: { bench: Workbench }) {
  const { brush } = bench;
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
          bench.onChange();
        }}
      />
    </label>
  );
  return (
    <div class="sliders">
      {slider(
        'Brush radius',
        'radius',
        BRUSH_RADII.smallest,
        BRUSH_RADII.largest,
        `${brush.radius.toFixed(1)} m`,
      )}
      {slider('Strength', 'strength', 0.05, 1, `${Math.round(brush.strength * 100)}%`)}
    </div>
  );
}
