// An ordinary match under the rules of mods/tutorial, with a teacher beside it.
import { OfflineMatch } from '../../match/offline-match';
import { DEFAULT_MATCH_OPTIONS } from '../../sim';
import type { OfflinePartProps, OfflinePlay } from '../app';
import { markSeen, TUTORIAL } from '../coach/seen';
import { loadWithMods } from '../mods/load-content';
import { Course } from './course';
import { Teacher } from './teacher';

const FOLDER = 'mods/tutorial';
const texts = import.meta.glob<string>('/mods/tutorial/**/*.{lua,json}', {
  query: '?raw',
  import: 'default',
  eager: true,
});

/** The player's own mods and map have no part in it, since the lessons count on these. */
export async function prepareTutorial(): Promise<OfflinePlay> {
  const files = Object.fromEntries(
    Object.entries(texts).map(([path, text]) => [path.slice(`/${FOLDER}/`.length), text]),
  );
  const { rules } = await loadWithMods(
    { layers: [{ folder: FOLDER, files }], shippedFolders: [] },
    'drill-ground',
  );
  let course: Course;
  return {
    isLesson: true,
    start() {
      course = new Course(rules);
      return new OfflineMatch(rules, DEFAULT_MATCH_OPTIONS, () => performance.now(), course);
    },
    Controls({ app }) {
      if (course.isAtLastLesson && app.isMatchOver) markSeen(TUTORIAL);
      return app.stage && !app.isMatchOver ? (
        <Teacher app={app} context={app.stage.context} course={course} />
      ) : null;
    },
    Actions: FirstMatch,
  };
}

function FirstMatch({ app }: OfflinePartProps) {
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
