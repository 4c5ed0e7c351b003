import { useEffect, useRef } from 'preact/hooks';
import { settings } from '../../scenes/settings';
import { hasGraphicsCard } from '../browser/webgl';
import { lobbyIdInUrl } from '../lobby-link';

/** The duel is fetched after this delay, so that the menu loads first, and whoever goes straight on fetches none. */
const DELAY_MS = 1200;

/** Whether the duel is off for this visit. It is for a visitor, who is sent the rules and should never fetch Lua. */
let isGivenUp = lobbyIdInUrl(location.href) !== undefined;

/** A live duel behind the menu. It is only decoration, so after any failure the still picture stays instead. */
export function MenuBackgroundDuel() {
  const parent = useRef<HTMLDivElement>(null);
  const isStill = settings.reducesMotion;
  useEffect(() => {
    if (isStill || isGivenUp) return undefined;
    const leaving = new AbortController();
    const play = async (element: HTMLElement) => {
      if (hasGraphicsCard()) await (await import('./duel')).playDemoMatches(element, leaving.signal);
    };
    const end = () => (isGivenUp ||= !leaving.signal.aborted);
    const delay = setTimeout(() => play(parent.current!).then(end, end), DELAY_MS);
    return () => {
      clearTimeout(delay);
      leaving.abort();
    };
  }, [isStill]);
  return <div ref={parent} class="backdrop" aria-hidden="true" />;
}
