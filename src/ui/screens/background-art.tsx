// The picture behind every menu: a siege at dusk.

const CELL = 62;

interface FortProps {
  transform?: string;
  /** The height of each column, in cells. */
  storeys: number[];
  /** The column and floor of the reactor's cell. */
  reactor: [number, number];
  colour: string;
}

function Fort({ transform, storeys, reactor, colour }: FortProps) {
  const cells = storeys.flatMap((height, column) =>
    Array.from({ length: height }, (_, floor) => [column, floor]),
  );
  const trace = (draw: (isRising: boolean) => string) =>
    cells.map(([x, y]) => `M${x * CELL} ${-y * CELL}${draw((x + y) % 2 === 1)}`).join('');
  const walls = trace(() => `v${-CELL}h${CELL}v${CELL}z`);
  const braces = trace((isRising) => (isRising ? `l${CELL} ${-CELL}` : `m0 ${-CELL}l${CELL} ${CELL}`));
  const tallest = Math.max(...storeys);
  return (
    <g transform={transform} stroke-linejoin="round" stroke-linecap="round">
      <path d={walls} fill="#1d1626" opacity="0.5" />
      <path d={braces} stroke="#54343a" stroke-width="7" />
      <g transform={`translate(${(reactor[0] + 0.5) * CELL} ${-(reactor[1] + 0.45) * CELL})`}>
        <circle r="95" fill="url(#reactor-glow)" />
        <circle r="22" fill="#9dffc6" stroke="#232a3a" stroke-width="8" />
        <circle r="8" fill="#fff" />
      </g>
      <g transform={`translate(${storeys.indexOf(tallest) * CELL} ${-tallest * CELL})`}>
        <path d="M0-74q18-9 32 0t30 0l-9 15 9 15q-16 9-30 0t-32 0z" fill={colour} />
        <path d="M0 0v-78" stroke="#1d1626" stroke-width="5" />
      </g>
      <path d={walls} fill="none" stroke="#1d1626" stroke-width="14" />
      <path d={walls} fill="none" stroke="#b9743f" stroke-width="8" />
      <path d={trace(() => `h0m0 ${-CELL}h0m${CELL} 0h0m0 ${CELL}h0`)} stroke="#2b2f40" stroke-width="13" />
    </g>
  );
}

const CLOUD = 'M0 0a26 26 0 0 1 34-24a44 44 0 0 1 82-10a32 32 0 0 1 52 12a22 22 0 0 1 30 22z';

export function MenuBackgroundArt() {
  return (
    <svg class="skyline" viewBox="0 0 1600 900" preserveAspectRatio="xMaxYMax slice" aria-hidden="true">
      <linearGradient id="dusk" x2="0" y2="1">
        <stop stop-color="#1b2550" />
        <stop offset="0.4" stop-color="#5a4a86" />
        <stop offset="0.62" stop-color="#e0806c" />
        <stop offset="0.76" stop-color="#ffcf87" />
      </linearGradient>
      {Object.entries({ 'reactor-glow': '#7dffb0', 'fire-glow': '#ffdf9a' }).map(([id, colour]) => (
        <radialGradient id={id}>
          <stop stop-color={colour} stop-opacity="0.8" />
          <stop offset="1" stop-color={colour} stop-opacity="0" />
        </radialGradient>
      ))}
      <path d="M0 0h1600v900H0z" fill="url(#dusk)" />
      <circle cx="1110" cy="560" r="300" fill="url(#fire-glow)" />
      <circle cx="1110" cy="560" r="84" fill="#fff0c4" />
      <g fill="#ffc9b0" opacity="0.2">
        <path d={CLOUD} transform="translate(880 190) scale(1.3 0.9)" />
        <path d={CLOUD} transform="translate(1380 120) scale(0.9 0.7)" />
        <path d={CLOUD} transform="translate(300 330) scale(1.6 1)" />
      </g>
      <path
        d="M0 560l150-90 110 60 170-120 190 140 120-50 190 110 130-20 160-90 130 60 120-100 130 90V900H0z"
        fill="#96607f"
      />
      <path d="M0 640q210-90 430-20t430 30 360-10 380-20V900H0z" fill="#5d4470" />
      <g transform="translate(965 660) scale(0.3)" opacity="0.85">
        <Fort storeys={[3, 5, 4, 2]} reactor={[1, 1]} colour="var(--left)" />
      </g>
      <path d="M0 730q260-70 560-10t500-10 540 0V900H0z" fill="#35304f" />
      <path d="M1020 565Q1090 240 1250 290" class="flight" />
      <circle cx="1250" cy="290" r="46" fill="url(#fire-glow)" />
      <circle cx="1250" cy="290" r="10" fill="#fff3d0" />
      <g transform="translate(1222 574) rotate(24)" stroke="#1d1626" stroke-width="4">
        <path d="M16-13H-74v-4h-12v34h12v-4h90a13 13 0 0 0 0-26z" fill="#4a5268" />
        <circle cy="4" r="20" fill="#7a4a30" />
        <circle cy="4" r="5" fill="#d9a441" />
      </g>
      <Fort
        transform="translate(1190 790)"
        storeys={[3, 4, 6, 5, 3]}
        reactor={[2, 1]}
        colour="var(--right)"
      />
      <path d="M0 800q330-30 620 30t520-42h460V900H0z" fill="#171626" />
    </svg>
  );
}
