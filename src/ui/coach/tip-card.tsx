import { useState } from 'preact/hooks';
import type { StageContext } from '../../scenes/context';
import { settings } from '../../scenes/settings';
import { useSampled } from '../clock';
import { ADVICE_SAMPLE_MS, AdviceCard, Words } from './advice-card';
import { Tipster, type ShownTip } from './tipster';

export function TipCard({ context }: { context: StageContext }) {
  const [tipster] = useState(() => new Tipster(context.match));
  const shown = useSampled<ShownTip | undefined>((last) => {
    // A tip must not count as seen while the tab is hidden.
    if (document.hidden) return last;
    return settings.showsTips ? tipster.update(context.controller) : undefined;
  }, ADVICE_SAMPLE_MS);
  if (!shown) return null;
  return (
    <AdviceCard context={context} mark={shown.advice.mark} class="tip" role="note" aria-label="Tip">
      <h2>{shown.tip.title}</h2>
      <p>
        <Words advice={shown.advice} />
      </p>
    </AdviceCard>
  );
}
