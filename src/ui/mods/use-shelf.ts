import { useEffect, useReducer, useState } from 'preact/hooks';
import type { App } from '../app';
import { Shelf } from './shelf';

/** A shelf that lasts as long as the component, and redraws it. */
export function useShelf(app: App): Shelf {
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  const [shelf] = useState(() => new Shelf(redraw, (alert) => app.say(alert)));
  useEffect(() => void shelf.open(), [shelf]);
  return shelf;
}
