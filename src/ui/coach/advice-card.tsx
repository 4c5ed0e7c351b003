import type { ComponentChildren } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { StageContext } from '../../scenes/context';
import { keyLabel } from '../../scenes/input/bindings';
import { settings } from '../../scenes/settings';
import { distance, headingOf } from '../../view/space';
import { useSampled } from '../clock';
import type { Advice, Mark } from './advice';
import './coach.css';
import { hidesCaption, placeCard, pointsOf, regionOf } from './placing';

/** How often the advice on show is worked out again. */
export const ADVICE_SAMPLE_MS = 150;

interface MarkProps {
  context: StageContext;
  mark: Mark | undefined;
}

interface CardProps extends MarkProps {
  class: string;
  role: 'region' | 'note';
  'aria-label': string;
  children: ComponentChildren;
}

/** Words over a match, out of the way, and a marker on the place that they mean. */
export function AdviceCard({ context, mark, class: kind, ...attributes }: CardProps) {
  const ref = useRef<HTMLDivElement>(null);
  // A card that fled from the pointer would take its buttons along, so it fades.
  const isFaded = useSampled(
    () => !!ref.current && hidesCaption(context, ref.current.getBoundingClientRect()),
    ADVICE_SAMPLE_MS,
  );
  useLayoutEffect(() => {
    const card = ref.current!;
    const others = [...document.querySelectorAll('.overlay > :not(.advice, .marker)')];
    const { x, y } = placeCard(
      context,
      mark,
      card.getBoundingClientRect(),
      others.map((each) => each.getBoundingClientRect()),
    );
    Object.assign(card.style, { left: `${Math.round(x)}px`, top: `${Math.round(y)}px` });
  });
  return (
    <>
      <div ref={ref} class={`advice ${kind}`} data-faded={isFaded || undefined} {...attributes} />
      {mark && <Marker context={context} mark={mark} />}
    </>
  );
}

export function Words({ advice: { words, key } }: { advice: Advice }) {
  const [before, after] = words.split('{key}');
  return (
    <>
      {before}
      {key && <kbd>{keyLabel(key)}</kbd>}
      {after}
    </>
  );
}

const RING_PX = 17;

function Marker({ context, mark }: MarkProps) {
  // It keeps up with the camera.
  const [frameMs, setFrameMs] = useState(0);
  useEffect(() => {
    const frame = requestAnimationFrame(setFrameMs);
    return () => cancelAnimationFrame(frame);
  }, [frameMs]);

  const region = regionOf(context, mark);
  const [at, to] = pointsOf(context, mark);
  const length = to && distance(at, to);
  return (
    <svg class={settings.reducesMotion ? 'marker' : 'marker lively'} aria-hidden="true">
      {region && (
        <g transform={`translate(${region.x} ${region.y})`}>
          <rect class="here" x="-3" y="-3" width={region.width + 6} height={region.height + 6} rx="8" />
          {region.y > 4 * RING_PX && (
            <path class="pointer" d={`M${region.width / 2} -9l-13-16h7v-16h12v16h7z`} />
          )}
        </g>
      )}
      {at && (
        <g transform={`translate(${at.x} ${at.y}) rotate(${to ? (headingOf(at, to) * 180) / Math.PI : 0})`}>
          <circle class="here" r={to ? 0.7 * RING_PX : RING_PX} />
          <circle class="ripple" r={RING_PX} />
          {to && <path class="trail" d={`M${0.7 * RING_PX} 0H${length - 12}`} />}
          {to && <path class="tip" d={`M${length} 0l-16-9v18z`} />}
          {to && <circle class="there" cx={length} r="9" />}
        </g>
      )}
    </svg>
  );
}
