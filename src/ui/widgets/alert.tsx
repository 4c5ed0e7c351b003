import type { RecoveryAction } from '../errors';

export function Alert({ text, action }: { text: string; action?: RecoveryAction }) {
  return (
    <p role="alert" class="alert">
      {text}
      {action && <button onClick={() => action.apply()}>{action.label}</button>}
    </p>
  );
}
