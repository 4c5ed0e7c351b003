import { useLayoutEffect } from 'preact/hooks';
import type { MatchSceneContext } from '../../scenes/context';
import type { App } from '../app';
import { useSampledValue } from '../clock';
import type { CoachAdvice } from '../coach/advice';
import { ADVICE_REFRESH_MS, AdviceCard, CoachAdviceText } from '../coach/advice-card';
import { isAdviceMarkInView, frameAdviceMark } from '../coach/card-placement';
import { LESSONS, type TutorialCourse } from './course';

interface Instruction {
  readonly lessonIndex: number;
  readonly advice: CoachAdvice;
  readonly isOutOfView: boolean;
}

/** A click handler that also drops the focus, or the key that fires would press the button again. */
const onPress = (action: () => void) => (event: { currentTarget: HTMLElement }) => {
  event.currentTarget.blur();
  action();
};

export function LessonCard({
  app,
  context,
  course,
}: {
  app: App;
  context: MatchSceneContext;
  course: TutorialCourse;
}) {
  const { match, controller, rig } = context;
  const { lessonIndex, advice, isOutOfView } = useSampledValue<Instruction>((last) => {
    // The mark holds still under a drag.
    if (last && (controller.drag || document.hidden)) return last;
    const next = course.lesson.advise(match, controller);
    return {
      lessonIndex: course.lessonIndex,
      advice: next,
      isOutOfView: !isAdviceMarkInView(context, next.mark),
    };
  }, ADVICE_REFRESH_MS);
  const { title, reason } = LESSONS[lessonIndex];
  const show = () => {
    const shot = frameAdviceMark(context, advice.mark);
    if (shot) rig.glideTo(shot);
  };
  // The camera moves once for each instruction. After that, the player controls it.
  useLayoutEffect(() => void (isOutOfView && show()), [advice.text]);

  const offersToShow = isOutOfView && !rig.isGliding;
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
          <CoachAdviceText
            advice={offersToShow ? { text: 'Choose "Show me": the place is out of view.' } : advice}
          />
        </strong>
      </div>
      <div class="row">
        {offersToShow && (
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
