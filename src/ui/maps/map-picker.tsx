import { useEffect, useId, useRef, useState } from 'preact/hooks';
import { enabledModFolders } from '../mods/choice';
import { useOnTabFocus } from '../widgets/hooks';
import type { MapListEntry } from './catalogue';
import { DEFAULT_MAP_CHOICE, tabContentSelectionStore } from './choice';
import type { ContentSelectionStore, MapChoice } from './choice';
import { MapThumbnail } from './map-thumbnail';
import './maps.css';

/** Shows and sets the map of `choice`, among the maps of its mods, and then calls `onChange`. */
export function MapPicker(props: { choice?: ContentSelectionStore; onChange?: () => void }) {
  const { choice = tabContentSelectionStore, onChange } = props;
  const [entries, setEntries] = useState<readonly MapListEntry[]>([]);
  /** The entry last picked. It is remembered after its map is gone, so that the player can be told. */
  const [picked, setPicked] = useState<MapListEntry>();
  const latestRefresh = useRef(0);
  const id = useId();
  const choose = (map: MapChoice) => {
    choice.chooseMap(map);
    onChange?.();
  };
  const refresh = async () => {
    const thisRefresh = ++latestRefresh.current;
    // If the list cannot be fetched, the player's next action reports that the server does not answer.
    const listed = await import('./catalogue')
      .then(({ listAvailableMaps }) => listAvailableMaps(choice))
      .catch(() => {});
    if (!listed || thisRefresh !== latestRefresh.current) return;
    const current = listed.entries.find((entry) => entry.choice === choice.map());
    setEntries(listed.entries);
    setPicked((before) => before ?? current);
    // The map has been deleted, or its mod turned off.
    if (listed.isComplete && !current) choose(DEFAULT_MAP_CHOICE);
  };
  useEffect(() => void refresh(), [choice.map(), enabledModFolders(choice).join('\n')]);
  useOnTabFocus(refresh);

  const entryFor = (map: string) => entries.find((entry) => entry.choice === map);
  const chosen = entryFor(choice.map());
  const gone = picked && !entryFor(picked.choice) ? picked : undefined;
  return (
    <div class="map-picker">
      <div>
        <label for={id}>Map</label>
        <select
          id={id}
          value={choice.map()}
          onChange={({ currentTarget: { value } }) => {
            setPicked(entryFor(value));
            choose(value as MapChoice);
          }}
        >
          {[...new Set(entries.map(({ group }) => group))].map((group) => (
            <optgroup key={group} label={group}>
              {entries
                .filter((entry) => entry.group === group)
                .map((entry) => (
                  <option key={entry.choice} value={entry.choice}>
                    {entry.name}
                  </option>
                ))}
            </optgroup>
          ))}
        </select>
      </div>
      <MapThumbnail text={chosen?.text ?? ''} />
      <p>
        {gone && chosen
          ? `${gone.name} ${gone.group === 'Your own' ? 'has been deleted' : 'went with its mod'}, so the map is now ${chosen.name}.`
          : chosen?.description}
      </p>
    </div>
  );
}
