import { useState } from 'preact/hooks';
import type { GameContent } from '../../match/setup';
import type { App } from '../app';
import { trackModuleLoad, fetchPageConfig } from '../loading';
import { joinModNames, joinWithAnd, formatModList } from '../mods/format-list';
import './maps.css';

interface Props {
  readonly app: App;
  readonly content: GameContent;
}

/** The state of a button that does its work once. It is disabled meanwhile, and enabled again after a failure. */
function useOnce<Result>({ app, content }: Props, work: () => Promise<Result>) {
  const [state, setState] = useState<{ content: GameContent; result?: Result }>();
  const isStarted = state?.content === content;
  const start = () => {
    setState({ content });
    work().then(
      (result) => setState({ content, result }),
      (error: unknown) => {
        setState(undefined);
        app.showError(error);
      },
    );
  };
  return { isStarted, result: isStarted ? state.result : undefined, start };
}

/** Adds the map of a match to the player's own, to edit or to host, and then offers the host's mods. */
export function KeepMapButton(props: Props) {
  const { ruleset, modNames } = props.content;
  const { isStarted, result, start } = useOnce(props, async () => {
    const { addMapToLibrary, formatMap, rememberModsOfMap, parseMapDocument } = await trackModuleLoad(
      import('./checking'),
    );
    const map = parseMapDocument(ruleset.Map, 'the map');
    await addMapToLibrary(map.name, formatMap(map));
    // The server's mods do not count, since they are on for everyone who uses that server.
    const config = await fetchPageConfig().catch(() => {});
    const hasOwnMods = modNames.length > (config?.mods.length ?? 0);
    if (hasOwnMods) rememberModsOfMap(map, modNames);
    return { hasOwnMods };
  });
  return (
    <>
      <button
        title="Save it among your own maps, to edit or to host"
        aria-live="polite"
        disabled={isStarted}
        onClick={start}
      >
        {result ? 'Map kept' : 'Keep this map'}
      </button>
      {result?.hasOwnMods && <ModsOffer {...props} />}
    </>
  );
}

function ModsOffer(props: Props) {
  const { modNames } = props.content;
  const { isStarted, result, start } = useOnce(props, async () =>
    (await trackModuleLoad(import('../mods/store-host-mods'))).storeHostMods(props.content),
  );
  return (
    <div class="mods-offer">
      <p role="status">
        {result
          ? `${joinModNames(result)} kept, and turned on for your own games. You can untick it under Mods.`
          : `This map is played with the host's ${formatModList(modNames)}, which its forts may need.`}
      </p>
      {!result && (
        <button disabled={isStarted} onClick={start}>
          Keep {joinWithAnd(modNames)} too
        </button>
      )}
    </div>
  );
}
