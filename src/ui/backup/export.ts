// Gathers all that the browser holds. Seats in lobbies and the TURN server's password are secrets, and stay out.
import { strFromU8 } from 'fflate';
import { encodeReplay } from '../../match/replay';
import { download, stampOf } from '../browser/files';
import { unsavedMaps } from '../editor/unsaved-maps';
import { keptMap, keptMaps } from '../maps/library';
import { keptMod, keptMods } from '../mods/kept-mods';
import { listRecordings } from '../replays/database';
import { readRecording } from '../replays/store';
import type { Summary } from '../replays/summary';
import { BACKUP_EXTENSION, writeBackup, type Item } from './file';
import { countItems, describeFailure, type Report } from './report';
import { gatherSettings } from './settings';

/** What cannot be read is named, and holds up nothing else. */
export async function exportEverything(): Promise<Report> {
  const problems: string[] = [];
  const gather = async <Entry extends { name: string }>(
    listing: Promise<readonly Entry[]>,
    toItem: (entry: Entry) => Promise<Item>,
  ) => {
    const fail = (name?: string) => (error: unknown) => {
      problems.push(describeFailure(error, name));
      return [];
    };
    const entries = await listing.catch(fail());
    return (await Promise.all(entries.map((entry) => toItem(entry).catch(fail(entry.name))))).flat();
  };
  const matches = listRecordings().then((all) => all.map((each) => ({ ...each, name: nameOf(each) })));
  const parts = await Promise.all([
    gather(keptMaps(), mapItem),
    unsavedMapItems(),
    gather(keptMods(), modItem),
    gather(matches, matchItem),
    gatherSettings(),
  ]);
  const items = parts.flat();
  const name = `strutfall-${stampOf(Date.now())}${BACKUP_EXTENSION}`;
  if (items.length === 0) return { news: 'There is nothing to export.', problems };
  download(name, writeBackup(items));
  return { news: `Exported ${countItems(items)} to ${name}.`, problems };
}

async function mapItem({ id }: { id: string }): Promise<Item> {
  const { name, savedAtMs, text } = await keptMap(id);
  return { kind: 'map', id, name, savedAtMs, text };
}

/** The editor's last changes, where its page closed before they were saved. */
function unsavedMapItems(): Item[] {
  const savedAtMs = Date.now();
  return unsavedMaps().map(({ ticket: { id }, name, text }) => ({ kind: 'map', id, name, savedAtMs, text }));
}

async function modItem({ folder }: { folder: string }): Promise<Item> {
  const { name, description, priority, kind, files, skipped, warnings } = await keptMod(folder);
  return { kind: 'mod', folder, name, description, priority, addedFrom: kind, files, skipped, warnings };
}

const nameOf = ({ names, mapName }: Summary) => `${names.join(' against ')} on ${mapName}`;

/** Without its id, which for an online match names the seat. */
async function matchItem({ id, name, isSaved, writtenAtMs }: Summary & { name: string }): Promise<Item> {
  const base64 = btoa(strFromU8(encodeReplay(await readRecording(id)), true));
  return { kind: 'match', name, isSaved, writtenAtMs, base64 };
}
