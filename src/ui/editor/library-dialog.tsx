import { useEffect, useState } from 'preact/hooks';
import { listAvailableMaps, type MapListEntry } from '../maps/catalogue';
import { nameOrIdOfMapChoice } from '../maps/choice';
import { MapThumbnail } from '../maps/map-thumbnail';
import { Modal } from '../widgets/modal';
import type { EditorSession } from './session';

export function MapLibraryDialog({ session, onClose }: { session: EditorSession; onClose(): void }) {
  const [entries, setEntries] = useState<readonly MapListEntry[]>([]);
  const [toDelete, setToDelete] = useState<MapListEntry>();
  const refresh = async () => setEntries((await listAvailableMaps()).entries);
  useEffect(() => void refresh(), []);
  const isOwn = ({ group }: MapListEntry) => group === 'Your own';

  const buttonsFor = (entry: MapListEntry) => {
    const id = nameOrIdOfMapChoice(entry.choice);
    const button = (label: string, onClick: () => void, isDisabled = false) => (
      <button aria-label={`${label}: ${entry.name}`} disabled={isDisabled} onClick={onClick}>
        {label}
      </button>
    );
    if (entry === toDelete)
      return [
        button('Delete for good', () => session.remove(id).then(refresh)),
        button('Keep', () => setToDelete(undefined)),
      ];
    const open = () => session.open(entry).then(onClose);
    if (!isOwn(entry)) return [button('Open a copy', open)];
    return [
      button('Open', open, id === session.autosave.base.id),
      button('Delete', () => setToDelete(entry)),
    ];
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
            <MapThumbnail text={entry.text} />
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
