import type { App } from '../app';

export default function ReplaysPage({ app }: { app: App }) {
  return <button onClick={() => app.closePage()}>Back</button>;
}
