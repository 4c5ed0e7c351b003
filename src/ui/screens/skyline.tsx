const CELL = 46;
const GROUND_Y = 300;

/** A braced tower whose columns have these heights, in cells. */
function tower(left: number, heights: number[]): string {
  const cells = heights.flatMap((height, column) =>
    Array.from({ length: height }, (_, floor) => {
      const [x, y] = [left + column * CELL, GROUND_Y - floor * CELL];
      const diagonal = (column + floor) % 2 ? `l${CELL} ${-CELL}` : `m0 ${-CELL}l${CELL} ${CELL}`;
      return `M${x} ${y}v${-CELL}h${CELL}v${CELL}M${x} ${y}${diagonal}`;
    }),
  );
  return cells.join('');
}

export function Skyline() {
  return (
    <svg class="skyline" viewBox="0 0 1600 360" preserveAspectRatio="xMidYMax slice" aria-hidden="true">
      <path d="M0 250Q200 150 430 230T860 220T1250 210T1600 230V360H0Z" fill="#3d4468" />
      <path d={tower(70, [3, 5, 4, 2]) + tower(1346, [2, 4, 6, 3])} class="truss" />
      <path d="M240 190Q800 -110 1370 120" class="flight" />
      <path d="M0 298H330Q560 345 800 330T1270 298H1600V360H0Z" fill="#161b2b" />
    </svg>
  );
}
