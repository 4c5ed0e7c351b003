import { useEffect, useState } from 'preact/hooks';
import { listMaps, type MapEntry } from '../maps/catalogue';
import { keyOf } from '../maps/choice';
import { MapOutline } from '../maps/map-outline';
import { Modal } from '../widgets/modal';
import type { EditorSession } from './session';

export function LibraryDialog({ session, onClose }: { session: EditorSession; onClose(): void }) {
  const [entries, setEntries] = useState<readonly MapEntry[]>([]);
  const [doomed, setDoomed] = useState<MapEntry>();
  const refresh = async () => setEntries((await listMaps()).entries);
  useEffect(() => void refresh(), []);
  const isOwn = ({ group }: MapEntry) => group === 'Your own';
  const isOpen = (entry: MapEntry) => isOwn(entry) && keyOf(entry.choice) === session.autosave.id;

  const buttonsFor = (entry: MapEntry) => {
    const button = (label: string, act: () => void, isDisabled = false) => (
      <button aria-label={`${label}: ${entry.name}`} disabled={isDisabled} onClick={act}>
        {label}
      </button>
    );
    if (entry === doomed)
      return [
        button('Delete for good', () => session.remove(keyOf(entry.choice)).then(refresh)),
        button('Keep', () => setDoomed(undefined)),
      ];
    const open = button(
      isOwn(entry) ? 'Open' : 'Open a copy',
      () => session.open(entry).then(onClose),
      isOpen(entry),
    );
    return isOwn(entry) ? [open, button('Delete', () => setDoomed(entry))] : [open];
  };
  return (
    <Modal title="Maps" onClose={onClose}>
      <div class="row">
        <button class="primary" onClick={() => session.open().then(onClose)}>
          New map
        </button>
        <button onClick={() => session.duplicate().then(onClose)}>Copy the open map</button>
        <button onClick={onClose}>Close</button>
      </div>
      <ul class="library">
        {[...entries.filter(isOwn), ...entries.filter((entry) => !isOwn(entry))].map((entry) => (
          <li key={entry.choice}>
            <MapOutline text={entry.text} />
            <span>
              <b>{entry.name}</b>
              <small>{entry.group}</small>
            </span>
            {buttonsFor(entry)}
          </li>
        ))}
      </ul>
    </Modal>
  );
}
