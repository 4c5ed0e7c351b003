import { useEffect, useRef } from 'preact/hooks';
import { settings } from '../../scenes/settings';
import { hasGraphicsCard } from '../browser/webgl';
import { lobbyIdIn } from '../lobby-link';

/** The menu has the line to itself for this long, and whoever goes straight on fetches no duel. */
const DELAY_MS = 1200;

/** A guest is sent the rules, and should never have to fetch Lua. */
let isGivenUp = lobbyIdIn(location.href) !== undefined;

/** A live duel behind the menu. It is only decoration, so at any trouble it leaves the still picture there. */
export function Backdrop() {
  const parent = useRef<HTMLDivElement>(null);
  const isStill = settings.reducesMotion;
  useEffect(() => {
    if (isStill || isGivenUp) return undefined;
    const leaving = new AbortController();
    const play = async (element: HTMLElement) => {
      if (hasGraphicsCard()) await (await import('./duel')).playDuels(element, leaving.signal);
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
