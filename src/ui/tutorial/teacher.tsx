import { useLayoutEffect } from 'preact/hooks';
import type { StageContext } from '../../scenes/context';
import type { App } from '../app';
import { useSampled } from '../clock';
import type { Advice } from '../coach/advice';
import { ADVICE_SAMPLE_MS, AdviceCard, Words } from '../coach/advice-card';
import { isInView, shotOf } from '../coach/placing';
import { LESSONS, type Course } from './course';

interface Instruction {
  readonly lessonIndex: number;
  readonly advice: Advice;
  /** Whether the place that the advice marks is out of view. */
  readonly isLost: boolean;
}

/** A button that kept the focus would be pressed again by the key that fires. */
const onPress =
  (action: () => void) =>
  ({ currentTarget }: { currentTarget: HTMLElement }) => {
    currentTarget.blur();
    action();
  };

export function Teacher({ app, context, course }: { app: App; context: StageContext; course: Course }) {
  const { match, controller, rig } = context;
  const { lessonIndex, advice, isLost } = useSampled<Instruction>((last) => {
    // The mark holds still under a drag.
    if (last && (controller.drag || document.hidden)) return last;
    const next = course.lesson.move(match, controller);
    return { lessonIndex: course.lessonIndex, advice: next, isLost: !isInView(context, next.mark) };
  }, ADVICE_SAMPLE_MS);
  const { title, reason } = LESSONS[lessonIndex];
  const show = () => {
    const shot = shotOf(context, advice.mark);
    if (shot) rig.glideTo(shot);
  };
  // The camera is moved once for each instruction. After that it is the player's.
  useLayoutEffect(() => void (isLost && show()), [advice.words]);

  const isAstray = isLost && !rig.isGliding;
  return (
    <AdviceCard context={context} mark={advice.mark} class="lesson" aria-label="Tutorial" role="region">
      <h2>
        <span>{title}</span>
        <small>
          {lessonIndex + 1} of {LESSONS.length}
        </small>
      </h2>
      <progress aria-label="Lessons done" value={lessonIndex} max={LESSONS.length} />
      <div aria-live="polite">
        <p>{reason}</p>
        <strong>
          <Words advice={isAstray ? { words: 'Choose "Show me": the place is out of view.' } : advice} />
        </strong>
      </div>
      <div class="row">
        {isAstray && (
          <button class="primary" onClick={onPress(show)}>
            Show me
          </button>
        )}
        {!course.isAtLastLesson && <button onClick={onPress(() => course.skipLesson())}>Skip lesson</button>}
        <button onClick={() => app.quit()}>End tutorial</button>
      </div>
    </AdviceCard>
  );
}
