// The game's name, built as a fort is: beams bolted at the joints. Its last letters are giving way.

/** Each letter's beams, as runs of joints on a grid of 2 by 4. */
const LETTERS: Record<string, string[]> = {
  S: ['2,0 0,0 0,2 2,2 2,4 0,4'],
  T: ['1,4 1,0', '0,0 2,0'],
  R: ['0,2 2,4', '0,4 0,2 0,0 2,0 2,2 0,2'],
  U: ['0,0 0,4 2,4 2,0'],
  F: ['0,2 1.5,2', '0,4 0,2 0,0 2,0'],
  A: ['-0.2,4 1.1,0 2.4,4', '0.22,2.7 1.98,2.7'],
  L: ['0,0 0,4 2,4'],
};

/** Each letter's place along the line, how far it has sunk, and how far it leans. */
const WORD = [
  ['S', 0, 0, 0],
  ['T', 3.1, 0, 0],
  ['R', 6.2, 0, 0],
  ['U', 9.4, 0, 0],
  ['T', 12.5, 0, 0],
  ['F', 15.6, 0, 0],
  ['A', 18.2, 0.05, 4],
  ['L', 21.7, 0.15, 9],
  ['L', 24.8, 0.4, 21],
] as const;
const SOUND_LETTERS = 'STRUT'.length;

function Run({ run }: { run: string }) {
  const joints = run.split(' ');
  return (
    <>
      {joints.slice(1).map((joint, at) => (
        <g key={joint}>
          <path class="rim" d={`M${joints[at]} ${joint}`} />
          <path class="beam" d={`M${joints[at]} ${joint}`} />
          <path class="grain" d={`M${joints[at]} ${joint}`} />
        </g>
      ))}
      <path class="plate" d={joints.map((joint) => `M${joint}h0`).join('')} />
      <path class="bolt" d={joints.map((joint) => `M${joint}h0`).join('')} />
    </>
  );
}

export function Title() {
  return (
    <h1 class="title" aria-label="Strutfall">
      <svg viewBox="-0.7 -0.7 28.2 6.5" aria-hidden="true">
        {WORD.map(([letter, x, y, degrees], at) => (
          <g
            key={x}
            class={at < SOUND_LETTERS ? 'sound' : 'failing'}
            transform={`translate(${x} ${y}) rotate(${degrees} 0 4)`}
          >
            {LETTERS[letter].map((run) => (
              <Run key={run} run={run} />
            ))}
          </g>
        ))}
      </svg>
    </h1>
  );
}
