import { sha256 } from '@noble/hashes/sha2';
import { bytesToHex } from '@noble/hashes/utils';
import * as v from 'valibot';
import type { GameContent } from '../../match/setup';
import { decodeJson, encodeJson } from '../../match/json-message';
import { LocalStorageText } from '../browser/storage';
import { fetchPageConfig } from '../loading';
import { EnabledModsSchema, enabledModFolders, isShippedMod, withModSwitched } from '../mods/choice';
import type { EnabledMod } from '../mods/choice';
import { listStoredMods } from '../mods/stored-mods';
import { loadGameContent } from '../mods/load-content';
import { nameOrIdOfMapChoice, tabContentSelectionStore } from './choice';
import type { ContentSelectionStore, MapChoice } from './choice';
import { loadChosenMap } from './chosen-map';
import { listStoredMaps } from './library';

const MAX_LOBBIES = 20;

const memo = new LocalStorageText('strutfall.lobby-choices');
const Stored = v.array(
  v.object({
    lobbyId: v.string(),
    map: v.custom<MapChoice>((map) => typeof map === 'string'),
    mods: EnabledModsSchema,
    /** A hash of the files that were last loaded, and of the ruleset that they gave. */
    digest: v.optional(v.string()),
  }),
);
type Entry = v.InferOutput<typeof Stored>[number];

const entries = () => decodeJson(Stored, memo.read() ?? '') ?? [];

/**
 * The map and mods of one lobby. They start as this tab's, outlive a reload, and are changed by no other tab.
 * A change is also the player's choice for later games.
 */
export class LobbyContentChoice implements ContentSelectionStore {
  constructor(private readonly lobbyId: string) {}

  map(): MapChoice {
    return this.entry().map;
  }

  mods(): readonly EnabledMod[] {
    return this.entry().mods;
  }

  chooseMap(map: MapChoice): void {
    this.store({ ...this.entry(), map });
    tabContentSelectionStore.chooseMap(map);
  }

  switchMod(mod: EnabledMod, isOn: boolean): void {
    this.store({ ...this.entry(), mods: withModSwitched(this.mods(), mod, isOn) });
    tabContentSelectionStore.switchMod(mod, isOn);
  }

  /** Rejects as `loadChosenMap` and `loadGameContent` do. */
  async load(): Promise<GameContent> {
    const map = await loadChosenMap(this);
    const [files, content] = await Promise.all([this.files(), loadGameContent({ map, choice: this })]);
    this.store({ ...this.entry(), digest: digestOf(files, content) });
    return content;
  }

  /** Whether `content` is what `load` last gave, and neither the choice nor its files have changed since. */
  async isLoadedAs(content: GameContent | undefined): Promise<boolean> {
    return content !== undefined && digestOf(await this.files(), content) === this.entry().digest;
  }

  /** The choice, with the text of whatever the player can edit: their own files, and the server's mods. */
  private async files(): Promise<unknown> {
    const [map, folders] = [this.map(), enabledModFolders(this).toSorted()];
    const maps = map.startsWith('own:') ? await listStoredMaps() : [];
    const mods = folders.every(isShippedMod) ? [] : await listStoredMods();
    return [
      (await fetchPageConfig()).mods,
      [map, maps.find(({ id }) => id === nameOrIdOfMapChoice(map))?.text],
      folders.map((folder) => [folder, mods.find((mod) => mod.folder === folder)?.files]),
    ];
  }

  private entry(): Entry {
    const { lobbyId } = this;
    return (
      entries().find((entry) => entry.lobbyId === lobbyId) ??
      this.store({ lobbyId, map: tabContentSelectionStore.map(), mods: [...tabContentSelectionStore.mods()] })
    );
  }

  private store(entry: Entry): Entry {
    const others = entries().filter(({ lobbyId }) => lobbyId !== entry.lobbyId);
    memo.write(JSON.stringify([...others, entry].slice(-MAX_LOBBIES)));
    return entry;
  }
}

const digestOf = (files: unknown, { ruleset }: GameContent) =>
  bytesToHex(sha256(encodeJson([files, ruleset])));
