import type { App } from '../app';

export default function ModsPage({ app }: { app: App }) {
  return <button onClick={() => app.closePage()}>Back</button>;
}
