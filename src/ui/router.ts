// Keeps the browser's history in step with the screens. Nothing else touches `history`.
import { computed } from '@preact/signals';
import * as v from 'valibot';
import type { App } from './app';
import { PAGE_TITLES, type PageName } from './lazy-modules';
import { lobbyUrlFragment, lobbyIdInUrl } from './lobby-link';

/** The state of each history entry that the router makes. */
const EntrySchema = v.object({
  /** The entry's position in the history. */
  index: v.number(),
  /** How many screens Back must close to get from this entry to the menu. */
  depth: v.number(),
});
type Entry = v.InferOutput<typeof EntrySchema>;

const storedEntry = (): Entry | undefined => (v.is(EntrySchema, history.state) ? history.state : undefined);

/** The fragment of each open screen, from the menu up to the one on show. */
function openFragments({ location: { kind }, home, fragment: { value: fragment } }: App) {
  // An offline match has the address of the screen that started it, so a reload comes back to that screen.
  const isOverHome = kind === 'offline' || (kind === 'loading' && (home.kind === 'page' || !fragment));
  return ['', ...(fragment ? [fragment] : []), ...(isOverHome ? [fragment] : [])];
}

function asksBeforeLeaving({ connection, offline, isPlaying }: App) {
  return offline ? isPlaying && !offline.play.isDisposable : connection?.asksBeforeLeaving;
}

/**
 * Takes the app to the browser's address, or returns false if the player must be asked first. `depth` is
 * undefined for an address that was typed, or a link.
 */
function openAddress(app: App, depth: number | undefined) {
  const lobbyId = lobbyIdInUrl(location.href);
  const page = (Object.keys(PAGE_TITLES) as PageName[]).find((name) => location.hash === `#${name}`);
  const fragment = lobbyId !== undefined ? lobbyUrlFragment(lobbyId) : page ? `#${page}` : '';
  const isSame = fragment === app.fragment.value;
  if (isSame && app.connection) return true;
  if (isSame && depth === (fragment ? 2 : 1)) app.returnToOffline();
  // A new address is entered on purpose, so it needs no question. The match or the seat stays stored.
  else if (depth !== undefined && asksBeforeLeaving(app)) {
    app.showDialog('leave');
    return false;
  } else if (lobbyId !== undefined) void app.join(lobbyId);
  else if (page && isSame && app.home.kind === 'page') app.quit();
  else if (page) void app.openPage(page);
  // The seat is not given up: Forward takes it again, and a host who is alone may have sent the link already.
  else if (app.connection) app.suspendLobby();
  else app.closePage();
  return true;
}

/** Gives each open screen a history entry, so that Back closes one screen and Forward opens it again. */
export function startRouter(app: App): void {
  // A chat app may have moved a lobby's id into the query.
  const { origin, pathname, search } = location;
  const menuUrl = origin + pathname + (lobbyIdInUrl(search) === undefined ? search : '');
  const urls = computed(() => openFragments(app).map((fragment) => menuUrl + fragment));
  let entry: Entry;
  /** The index of the entry that `history.go` was asked for. The browser gets there a moment later. */
  let awaitedIndex: number | undefined;
  /** After `pagehide`, a change of entry would cancel the load of the next page. */
  let isUnloading = false;
  let shownUrl: string | undefined;

  function go(steps: number): void {
    // Zero steps would reload the page.
    if (steps === 0) return;
    awaitedIndex = entry.index + steps;
    history.go(steps);
  }

  function writeHistory(): void {
    if (isUnloading || awaitedIndex !== undefined) return;
    const [url, ...above] = urls.value.slice(entry.depth);
    if (url === undefined) return go(urls.value.length - 1 - entry.depth);
    if (location.href !== url || !storedEntry()) history.replaceState(entry, '', url);
    for (const next of above) {
      entry = { index: entry.index + 1, depth: entry.depth + 1 };
      history.pushState(entry, '', next);
    }
    shownUrl = location.href;
  }

  /** Deferred, so that a screen that is opened and closed in the same task gets no entry. */
  const writeHistorySoon = () => queueMicrotask(writeHistory);

  function followLoad(): void {
    isUnloading = false;
    awaitedIndex = undefined;
    entry = storedEntry() ?? { index: 0, depth: 0 };
    openAddress(app, storedEntry()?.depth);
    writeHistorySoon();
  }

  addEventListener('popstate', () => {
    const [from, stored] = [entry, storedEntry()];
    const isAwaited = stored !== undefined && stored.index === awaitedIndex;
    // The browser adds an entry for a typed address. Unless it comes right after the menu's, it becomes the menu's.
    const added = { index: from.index + 1, depth: from.depth === 0 ? 1 : 0 };
    entry = stored ?? (location.href === shownUrl ? from : added);
    awaitedIndex = undefined;
    if (!isAwaited && !openAddress(app, stored?.depth)) go(from.index - entry.index);
    writeHistorySoon();
  });
  addEventListener('pagehide', () => (isUnloading = true));
  addEventListener('pageshow', ({ persisted }) => persisted && followLoad());
  followLoad();
  urls.subscribe(writeHistorySoon);
}
