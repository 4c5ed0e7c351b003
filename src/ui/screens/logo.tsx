// The game's logo: its name built as a fort is, of struts bolted at the joints. The last letters are collapsing.

/** Each letter's struts, as chains of joints on a grid of 2 by 4. */
const LETTERS: Record<string, string[]> = {
  S: ['2,0 0,0 0,2 2,2 2,4 0,4'],
  T: ['1,4 1,0', '0,0 2,0'],
  R: ['0,2 2,4', '0,4 0,2 0,0 2,0 2,2 0,2'],
  U: ['0,0 0,4 2,4 2,0'],
  F: ['0,2 1.5,2', '0,4 0,2 0,0 2,0'],
  A: ['-0.2,4 1.1,0 2.4,4', '0.22,2.7 1.98,2.7'],
  L: ['0,0 0,4 2,4'],
};

/** Each letter, its x, how far it has sunk, and how many degrees it leans. */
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
const INTACT_LETTERS = 'STRUT'.length;

/** Draws each strut as an outline, a face and its grain, then each joint as a plate and a bolt. */
function StrutChain({ chain }: { chain: string }) {
  const joints = chain.split(' ');
  const struts = joints.slice(1).map((joint, at) => `M${joints[at]} ${joint}`);
  const dots = joints.map((joint) => `M${joint}h0`).join('');
  return (
    <>
      {struts.map((strut) => (
        <g>
          <path d={strut} stroke="#24140c" stroke-width="0.9" />
          <path d={strut} stroke-width="0.68" />
          <path d={strut} class="grain" />
        </g>
      ))}
      <path d={dots} stroke="#2b2f40" stroke-width="0.4" />
      <path d={dots} stroke="#cfd8e6" stroke-width="0.18" />
    </>
  );
}

export function GameLogo() {
  return (
    <h1 class="title" aria-label="Strutfall">
      <svg viewBox="-0.7 -0.7 28.2 6.5" aria-hidden="true">
        {WORD.map(([letter, x, y, degrees], at) => (
          <g
            stroke={at < INTACT_LETTERS ? '#f0bd6c' : '#ff7d4d'}
            transform={`translate(${x} ${y}) rotate(${degrees} 0 4)`}
          >
            {LETTERS[letter].map((chain) => (
              <StrutChain chain={chain} />
            ))}
          </g>
        ))}
      </svg>
    </h1>
  );
}
