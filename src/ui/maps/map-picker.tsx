import { useEffect, useId, useState } from 'preact/hooks';
import type { MapEntry } from './catalogue';
import { chooseMap, DEFAULT_CHOICE, mapChoice, type MapChoice } from './choice';
import { MapOutline } from './map-outline';
import './maps.css';

/** Sets what `chosenMap` gives, and then calls `onChange`. */
export function MapPicker({ onChange }: { onChange?: () => void }) {
  const [entries, setEntries] = useState<readonly MapEntry[]>([]);
  const [choice, setChoice] = useState(mapChoice);
  const id = useId();
  const choose = (chosen: MapChoice) => {
    chooseMap(chosen);
    setChoice(chosen);
    onChange?.();
  };
  const refresh = async () => {
    // If the list cannot be fetched, whatever the player does next will say that the server is silent.
    const listed = await import('./catalogue').then(({ listMaps }) => listMaps()).catch(() => {});
    if (!listed) return;
    setEntries(listed.entries);
    // The map has been deleted, or its mod turned off.
    if (listed.isComplete && !listed.entries.some((entry) => entry.choice === mapChoice()))
      choose(DEFAULT_CHOICE);
  };
  useEffect(() => {
    void refresh();
    // Another tab may have made a map meanwhile.
    addEventListener('focus', refresh);
    return () => removeEventListener('focus', refresh);
  }, []);

  const chosen = entries.find((entry) => entry.choice === choice);
  return (
    <div class="map-picker">
      <div>
        <label for={id}>Map</label>
        <select
          id={id}
          value={choice}
          onChange={({ currentTarget }) => choose(currentTarget.value as MapChoice)}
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
      <MapOutline text={chosen?.text ?? ''} />
      <p>{chosen?.description}</p>
    </div>
  );
}
