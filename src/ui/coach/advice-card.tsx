import type { ComponentProps } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { MatchSceneContext } from '../../scenes/context';
import { keyLabel } from '../../scenes/input/bindings';
import { settings } from '../../scenes/settings';
import { distance, angleBetweenPoints } from '../../view/space';
import { useSampledValue } from '../clock';
import type { CoachAdvice, AdviceMark } from './advice';
import './coach.css';
import {
  cardCoversCaption,
  placeAdviceCard,
  screenPointsOfAdviceMark,
  hudRegionOfAdviceMark,
} from './card-placement';

/** How often the advice on the screen is recomputed. */
export const ADVICE_REFRESH_MS = 150;

type MarkProps = { context: MatchSceneContext; mark?: AdviceMark };

/** A card of advice over the match, placed where it hides least, and a marker on what it refers to. */
export function AdviceCard({ context, mark, class: kind, ...attributes }: MarkProps & ComponentProps<'div'>) {
  const ref = useRef<HTMLDivElement>(null);
  // The card fades when it covers the pointer's captions. Moving it would take its buttons from the pointer.
  const isFaded = useSampledValue(
    () => !!ref.current && cardCoversCaption(context, ref.current.getBoundingClientRect()),
    ADVICE_REFRESH_MS,
  );
  useLayoutEffect(() => {
    const card = ref.current!;
    const others = [...document.querySelectorAll('.overlay > :not(.advice, .marker)')];
    const obstacles = others.map((each) => each.getBoundingClientRect());
    const { x, y } = placeAdviceCard(context, mark, card.getBoundingClientRect(), obstacles);
    Object.assign(card.style, { left: `${Math.round(x)}px`, top: `${Math.round(y)}px` });
  });
  return (
    <>
      <div ref={ref} class={`advice ${kind}`} data-faded={isFaded || undefined} {...attributes} />
      {mark && <Marker context={context} mark={mark} />}
    </>
  );
}

export function CoachAdviceText({ advice: { text, key } }: { advice: CoachAdvice }) {
  const [before, after] = text.split('{key}');
  return [before, key && <kbd>{keyLabel(key)}</kbd>, after];
}

const RING_PX = 17;

function Marker({ context, mark }: MarkProps) {
  // The marker is redrawn every frame, to keep up with the camera.
  const [frameMs, setFrameMs] = useState(0);
  useEffect(() => {
    const frame = requestAnimationFrame(setFrameMs);
    return () => cancelAnimationFrame(frame);
  }, [frameMs]);

  const region = hudRegionOfAdviceMark(context, mark);
  const [at, to] = screenPointsOfAdviceMark(context, mark);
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
        <g
          transform={`translate(${at.x} ${at.y}) rotate(${to ? (angleBetweenPoints(at, to) * 180) / Math.PI : 0})`}
        >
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
