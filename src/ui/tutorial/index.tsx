// An ordinary match under the rules of mods/tutorial, with a lesson card over it.
import { OfflineMatch } from '../../match/offline-match';
import { DEFAULT_MATCH_OPTIONS } from '../../sim';
import type { OfflineMatchProps, OfflineMatchLauncher } from '../app';
import { markTipSeen, TUTORIAL_TIP_NAME } from '../coach/seen';
import { loadWithMods } from '../mods/load-content';
import { TutorialCourse } from './course';
import { LessonCard } from './lesson-card';

const FOLDER = 'mods/tutorial';
const texts = import.meta.glob<string>('/mods/tutorial/**/*.{lua,json}', {
  query: '?raw',
  import: 'default',
  eager: true,
});

/** Loads the tutorial. It ignores the player's own mods and map, since the lessons rely on the tutorial's. */
export async function prepareTutorial(): Promise<OfflineMatchLauncher> {
  const files = Object.fromEntries(
    Object.entries(texts).map(([path, text]) => [path.slice(`/${FOLDER}/`.length), text]),
  );
  const layers = [{ folder: FOLDER, files }];
  const { rules } = await loadWithMods({ packs: layers, shippedFolders: [] }, 'drill-ground');
  let course: TutorialCourse;
  return {
    isLesson: true,
    start() {
      course = new TutorialCourse(rules);
      return new OfflineMatch(rules, DEFAULT_MATCH_OPTIONS, () => performance.now(), course);
    },
    Controls({ app }) {
      if (course.isAtLastLesson && app.isMatchOver) markTipSeen(TUTORIAL_TIP_NAME);
      return app.stage && !app.isMatchOver ? (
        <LessonCard app={app} context={app.stage.context} course={course} />
      ) : null;
    },
    Actions: FirstMatchButtons,
  };
}

function FirstMatchButtons({ app }: OfflineMatchProps) {
  if (!app.isMatchOver) return null;
  return (
    <>
      <button onClick={() => app.playSolo({ mode: 'skirmish', level: 'easy', setup: 'beginner' })}>
        Play the computer
      </button>
      <button onClick={() => app.createLobby()}>Play a friend</button>
    </>
  );
}
