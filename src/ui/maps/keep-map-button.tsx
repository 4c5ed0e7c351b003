import { useState } from 'preact/hooks';
import type { GameContent } from '../../match/game-content';
import type { App } from '../app';
import { fetchCode } from '../loading';
import { describeError } from '../notice';

/** Adds the map of a match to the player's own, to edit or to host. */
export function KeepMapButton({ app, content }: { app: App; content: GameContent }) {
  const [kept, setKept] = useState<GameContent>();
  const keep = async () => {
    try {
      const { addMap, formatMap, toMapDocument } = await fetchCode(import('./checking'));
      const map = toMapDocument(content.ruleset.Map, 'the map');
      await addMap(map.name, formatMap(map));
      setKept(content);
    } catch (error) {
      app.say(describeError(error));
    }
  };
  const isKept = kept === content;
  return (
    <button
      title="Save it among your own maps, to edit or to host"
      aria-live="polite"
      disabled={isKept}
      onClick={keep}
    >
      {isKept ? 'Map kept' : 'Keep this map'}
    </button>
  );
}
