import type { ErrorAlertAction } from '../errors';

export function AlertMessage({ text, action }: { text: string; action?: ErrorAlertAction }) {
  return (
    <p role="alert" class="alert">
      {text}
      {action && <button onClick={() => action.apply()}>{action.label}</button>}
    </p>
  );
}
