import { useEffect, useState } from 'preact/hooks';
import type { App } from '../app';
import { useRedraw } from '../widgets/use-redraw';
import { Shelf } from './shelf';

/** A shelf that lasts as long as the component, and redraws it. */
export function useShelf(app: App): Shelf {
  const redraw = useRedraw();
  const [shelf] = useState(() => new Shelf(redraw, (alert) => app.say(alert)));
  useEffect(() => void shelf.open(), [shelf]);
  return shelf;
}
