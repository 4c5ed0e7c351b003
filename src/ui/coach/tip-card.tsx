import { useState } from 'preact/hooks';
import type { StageContext } from '../../scenes/context';
import { settings } from '../../scenes/settings';
import { AdviceCard, Words } from './advice-card';
import { Tipster } from './tipster';
import { usePolled } from './use-polled';

export function TipCard({ context }: { context: StageContext }) {
  const [tipster] = useState(() => new Tipster(context.match));
  const shown = usePolled(() => (settings.showsTips ? tipster.update(context.controller) : undefined));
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
