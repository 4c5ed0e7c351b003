import type { App } from '../app';

export default function EditorPage({ app }: { app: App }) {
  return <button onClick={() => app.closePage()}>Back</button>;
}
