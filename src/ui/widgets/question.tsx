import { render } from 'preact';
import { Modal } from './modal';

interface Question<Answer extends string> {
  readonly title: string;
  readonly text: string;
  /** Each button's label, by the answer that it gives. The first has the focus, so it should lose nothing. */
  readonly answers: Readonly<Record<Answer, string>>;
}

/** Shows a modal question, and resolves to the answer: undefined for Cancel, Esc, or going to another address. */
export function showQuestionDialog<Answer extends string>({ title, text, answers }: Question<Answer>) {
  const container = document.body.appendChild(document.createElement('div'));
  return new Promise<Answer | undefined>((resolve) => {
    const cancel = () => finish(undefined);
    const finish = (answer: Answer | undefined) => {
      removeEventListener('popstate', cancel);
      container.querySelector('dialog')?.close();
      render(null, container);
      container.remove();
      resolve(answer);
    };
    addEventListener('popstate', cancel);
    render(
      <Modal title={title} onClose={cancel}>
        <p class="question-text">{text}</p>
        <div class="row">
          {(Object.keys(answers) as Answer[]).map((answer, at) => (
            <button class={at === 0 ? 'primary' : undefined} onClick={() => finish(answer)}>
              {answers[answer]}
            </button>
          ))}
          <button onClick={cancel}>Cancel</button>
        </div>
      </Modal>,
      container,
    );
  });
}

/** Asks what to do with a new mod or map whose name is taken. Resolves to undefined if the player cancels. */
export function askAboutNameClash(kind: 'mod' | 'map', name: string) {
  return showQuestionDialog({
    title: 'Replace or keep both?',
    text: `You already have a ${kind} named "${name}". Replacing it deletes the copy in this browser.`,
    answers: { 'keep-both': 'Keep both', replace: 'Replace' },
  });
}
