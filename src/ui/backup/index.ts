// Export everything and Import everything; see docs/storage.md. This code is fetched when one of them is pressed.

import { strFromU8, strToU8 } from 'fflate';
import { readMapDocument } from '../../content/map/text';
import { ContentError } from '../../content/problems';
import { formatCount } from '../../match/format-count';
import { decodeReplay, encodeReplay, ReplayError } from '../../match/replay';
import { downloadFile, fileNameTimestamp } from '../browser/files';
import { requestPersistentStorage } from '../browser/storage';
import { readUnsavedMaps } from '../editor/unsaved-maps';
import { addMapToLibrary, readStoredMap, listStoredMaps } from '../maps/library';
import { listStoredMods, readStoredMod, STORED_MOD_VERSION, storeModIfNew } from '../mods/stored-mods';
import { joinWithAnd } from '../mods/format-list';
import { describeError } from '../errors';
import { listRecordings } from '../replays/database';
import { addRecording, readRecording } from '../replays/store';
import { formatVersusLine, type RecordingSummary } from '../replays/summary';
import { BROWSER_BACKUP_EXTENSION, readBackup, writeBackup, type BackupItem } from './file';
import { exportSettings, importSettings, type BackupToLocalIds } from './settings';

/** What the player is told of an export or an import. */
export interface BrowserBackupReport {
  readonly status: string;
  /** A message for each thing that was left out. */
  readonly problems: readonly string[];
}

const NOUNS = ['map', 'mod', 'saved game', 'replay'];

const nounOf = (item: BackupItem) =>
  item.kind !== 'match' ? item.kind : item.isSaved ? 'saved game' : 'replay';

/** Counts items by kind: "2 maps, 1 replay and your settings". */
function countItems(items: readonly BackupItem[]) {
  const nouns = items.map<string>(nounOf);
  const counts = NOUNS.filter((noun) => nouns.includes(noun)).map((noun) =>
    formatCount(nouns.filter((each) => each === noun).length, noun),
  );
  return joinWithAnd(nouns.includes('settings') ? [...counts, 'your settings'] : counts);
}

/** `name` is the item's name, if only one item failed. */ function describeFailure(
  error: unknown,
  name?: string,
): string {
  const start = name === undefined ? '' : `"${name}" was left out. `;
  if (error instanceof ContentError) return `${start}It is damaged: ${error.problems[0].message}.`;
  return start + (error instanceof ReplayError ? `${error.message}.` : describeError(error));
}

/** Downloads a backup, without the secrets: lobby seats and the TURN password. Unreadable items are named and skipped. */
export async function exportBrowserBackup(): Promise<BrowserBackupReport> {
  const problems: string[] = [];
  const gather = async <Entry extends { name: string }>(
    listing: Promise<readonly Entry[]>,
    toItem: (entry: Entry) => Promise<BackupItem>,
  ) => {
    const fail = (name?: string) => (error: unknown) => {
      problems.push(describeFailure(error, name));
      return [];
    };
    const entries = await listing.catch(fail());
    return (await Promise.all(entries.map((entry) => toItem(entry).catch(fail(entry.name))))).flat();
  };
  const matches = listRecordings().then((all) =>
    all.map((each) => ({ ...each, name: `${formatVersusLine(each.names)} on ${each.mapName}` })),
  );
  const parts = await Promise.all([
    gather(listStoredMaps(), mapItem),
    unsavedMapItems(),
    gather(listStoredMods(), modItem),
    gather(matches, matchItem),
    exportSettings(),
  ]);
  const items = parts.flat();
  const name = `strutfall-${fileNameTimestamp(Date.now())}${BROWSER_BACKUP_EXTENSION}`;
  if (items.length === 0) return { status: 'There is nothing to export.', problems };
  downloadFile(name, writeBackup(items));
  return { status: `Exported ${countItems(items)} to ${name}.`, problems };
}

async function mapItem({ id }: { id: string }): Promise<BackupItem> {
  const { name, savedAtMs, text } = await readStoredMap(id);
  return { kind: 'map', id, name, savedAtMs, text };
}

/** The editor's last changes to maps whose page closed before they were saved. */
function unsavedMapItems(): BackupItem[] {
  const savedAtMs = Date.now();
  return readUnsavedMaps().map(({ ticket: { id }, name, text }) => ({
    kind: 'map',
    id,
    name,
    savedAtMs,
    text,
  }));
}

async function modItem({ folder }: { folder: string }): Promise<BackupItem> {
  const { name, description, priority, kind, files, skipped, warnings } = await readStoredMod(folder);
  return { kind: 'mod', folder, name, description, priority, addedFrom: kind, files, skipped, warnings };
}

/** The item leaves out the match's id, which for an online match names the seat. */
async function matchItem(match: RecordingSummary & { name: string }): Promise<BackupItem> {
  const { id, name, isSaved, writtenAtMs } = match;
  const base64 = btoa(strFromU8(encodeReplay(await readRecording(id)), true));
  return { kind: 'match', name, isSaved, writtenAtMs, base64 };
}

/** Adds a backup's items, replacing and duplicating nothing. Bad items are named and skipped. May reject with a Notice. */
export async function importBrowserBackup(file: File): Promise<BrowserBackupReport> {
  const { items, problems } = await readBackup(file);
  const keys: BackupToLocalIds = { mapIds: new Map(), mods: new Map() };
  const [added, known]: BackupItem[][] = [[], []];
  for (const item of items) {
    try {
      ((await addItem(item, keys)) ? added : known).push(item);
    } catch (error) {
      problems.push(describeFailure(error, item.kind === 'settings' ? 'Settings' : item.name));
    }
  }
  if (added.length > 0) requestPersistentStorage();
  const status = added.length > 0 ? `Added ${countItems(added)}.` : 'Nothing was added.';
  const skipped = known.length > 0 ? ` This browser had ${countItems(known)} already.` : '';
  return { status: status + skipped, problems };
}

/** Returns false if the browser has the item already. */
async function addItem(item: BackupItem, keys: BackupToLocalIds) {
  switch (item.kind) {
    case 'map': {
      const { name } = readMapDocument({ file: item.name, text: item.text });
      const { id, isNew } = await addMapToLibrary(name, item.text, item.savedAtMs);
      keys.mapIds.set(item.id, id);
      return isNew;
    }
    case 'mod': {
      const { addedFrom, ...fields } = item;
      const { mod, isNew } = await storeModIfNew({ ...fields, kind: addedFrom, version: STORED_MOD_VERSION });
      keys.mods.set(item.folder, mod);
      return isNew;
    }
    case 'match':
      return addRecording(decodeReplay(decodeBase64(item.base64)), item);
    case 'settings':
      return importSettings(item.stored, keys);
  }
}

function decodeBase64(base64: string) {
  try {
    return strToU8(atob(base64), true);
  } catch {
    throw new ReplayError('It is damaged');
  }
}
