import { useState } from 'preact/hooks';
import type { MatchSceneContext } from '../../scenes/context';
import { settings } from '../../scenes/settings';
import { useSampledValue } from '../clock';
import { ADVICE_REFRESH_MS, AdviceCard, CoachAdviceText } from './advice-card';
import { HintSelector, type ShownTip } from './hint-selector';

export function TipCard({ context }: { context: MatchSceneContext }) {
  const [selector] = useState(() => new HintSelector(context.match));
  const shown = useSampledValue<ShownTip | undefined>((last) => {
    // A tip must not count as seen while the tab is hidden.
    if (document.hidden) return last;
    return settings.showsTips ? selector.update(context.controller) : undefined;
  }, ADVICE_REFRESH_MS);
  if (!shown) return null;
  return (
    <AdviceCard context={context} mark={shown.advice.mark} class="tip" role="note" aria-label="Tip">
      <h2>{shown.tip.title}</h2>
      <p>
        <CoachAdviceText advice={shown.advice} />
      </p>
    </AdviceCard>
  );
}
