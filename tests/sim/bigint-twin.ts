// The arithmetic of src/fixed and of the solver, done again on BigInt, which cannot overflow or lose a bit.
// It imports nothing from either. BigInt's division truncates, which is the simulation's one rounding rule.

const ONE = 1n << 16n;
const METRE = 1n << 22n;
const NO_HIT = ONE + 1n;
const TURN = 1n << 16n;
const OUT_OF_WORLD = 500n * METRE + 1n;

const abs = (value) => (value < 0n ? -value : value);
const max = (...values) => values.reduce((most, value) => (value > most ? value : most));
const min = (...values) => values.reduce((least, value) => (value < least ? value : least));
const sum = (values) => values.reduce((total, value) => total + value, 0n);

function root(square) {
  let guess = square;
  for (let next = (guess + 1n) / 2n; next < guess; next = (guess + square / guess) / 2n) guess = next;
  return guess;
}

export const scale = (value, fraction) => (value * fraction) / ONE;
export const fractionOf = (part, whole) => (part * ONE) / whole;
export const vectorLength = (x, y) => root(x * x + y * y);

const coarse = (distance) => distance / 1024n;
const coarseVector = (x, y) => [coarse(x), coarse(y)];
const minus = ([ax, ay], [bx, by]) => [ax - bx, ay - by];
const dot = ([ax, ay], [bx, by]) => ax * bx + ay * by;
const cross = ([ax, ay], [bx, by]) => ax * by - ay * bx;

export const hypot = (dx, dy) => vectorLength(coarse(dx), coarse(dy)) * 1024n;

export function cosineBetween(ux, uy, vx, vy) {
  const [u, v] = [coarseVector(ux, uy), coarseVector(vx, vy)];
  const lengths = vectorLength(...u) * vectorLength(...v);
  return lengths === 0n ? ONE : fractionOf(dot(u, v), lengths);
}

export function pathHitsSegmentAt(path, wall) {
  const [start, foot] = [coarseVector(path.ax, path.ay), coarseVector(wall.ax, wall.ay)];
  const run = minus(coarseVector(path.bx, path.by), start);
  const face = minus(coarseVector(wall.bx, wall.by), foot);
  const whole = cross(run, face);
  const [onPath, onWall] = [face, run].map((side) => cross(minus(foot, start), side));
  const isWithin = (part) => part * whole >= 0n && abs(part) <= abs(whole);
  return whole !== 0n && isWithin(onPath) && isWithin(onWall) ? fractionOf(onPath, whole) : NO_HIT;
}

export function pathHitsCircleAt({ ax, ay, bx, by }, x, y, radius) {
  const [run, gap, reach] = [coarseVector(bx - ax, by - ay), coarseVector(x - ax, y - ay), coarse(radius)];
  if (dot(gap, gap) <= reach ** 2n) return 0n;
  const length = vectorLength(...run);
  if (length === 0n) return NO_HIT;
  const [ahead, aside] = [dot(gap, run) / length, cross(gap, run) / length];
  if (ahead < 0n || abs(aside) > reach) return NO_HIT;
  const entry = max(0n, ahead - root(reach ** 2n - aside ** 2n));
  return entry > length ? NO_HIT : fractionOf(entry, length);
}

export function distanceToSegment(x, y, { ax, ay, bx, by }) {
  const [run, gap] = [coarseVector(bx - ax, by - ay), coarseVector(x - ax, y - ay)];
  if (dot(gap, run) <= 0n) return hypot(x - ax, y - ay);
  if (dot(gap, run) >= dot(run, run)) return hypot(x - bx, y - by);
  return (abs(cross(gap, run)) / vectorLength(...run)) * 1024n;
}

export function sin(angle) {
  const turned = BigInt.asUintN(16, angle);
  if (turned > TURN / 2n) return -sin(TURN - turned);
  if (turned > TURN / 4n) return sin(TURN / 2n - turned);
  const fine = 1n << 24n;
  const x = (turned * BigInt(Math.round((Math.PI / 2) * 2 ** 24))) / (TURN / 4n);
  const term = (inner, divisor) => fine - (((x * x) / fine) * inner) / (fine * divisor);
  return (x * [110n, 72n, 42n, 20n, 6n].reduce(term, fine) + (1n << 31n)) >> 32n;
}

export const cos = (angle) => sin(angle + TURN / 4n);

export function angleOf(x, y) {
  if (y < 0n) return -angleOf(x, -y);
  if (x < 0n) return TURN / 2n - angleOf(-x, y);
  if (y === 0n) return 0n;
  let angle = 0n;
  for (let bit = TURN / 4n; bit > 0n; bit /= 2n) {
    if (angle + bit <= TURN / 4n && y * cos(angle + bit) >= x * sin(angle + bit)) angle += bit;
  }
  return angle;
}

function absorb(lane, word) {
  const product = BigInt.asUintN(32, (lane ^ word) * 0x9e3779b1n);
  return product ^ (product >> 15n);
}

export const chainHash = (hash, word) => absorb(absorb(hash, 0x9e3779b1n), word);
export const randomBits = (seed, position) => [position, seed, position].reduce(chainHash, seed);

export function hashWords(words) {
  const lanes = [BigInt(words.length), 1n, 2n, 3n];
  const inBlocks = words.length - (words.length % 8);
  words.forEach((word, at) => {
    const lane = at < inBlocks ? (at % 8) >> 1 : 0;
    lanes[lane] = absorb(lanes[lane], word);
  });
  return lanes.reduce(chainHash);
}

const SUBSTEPS = 14;
/** Stiffness is in 1/4 N/m, and a substep is 1/840 s. */
const STIFFNESS_PER_KILOGRAM = 4n * 840n * 840n;
const MAX_SPEED = 100n * ((1n << 30n) / 840n);

function inertiaOf(node, struts, physics) {
  const own = struts.filter(({ a, b }) => a === node || b === node);
  const carried = own.map(
    ({ mass, restLength, deviceMass }) => (mass * restLength) / (2n * METRE) + deviceMass / 2n,
  );
  const needed = own.map(
    ({ stiffness, damping }) => ((stiffness + 2n * damping) * 10_000n) / (STIFFNESS_PER_KILOGRAM * 18n),
  );
  const grams = max(node.load + sum(carried), sum(needed), physics.minimumMass);
  return (grams * STIFFNESS_PER_KILOGRAM) / (1000n * 256n);
}

/** The force on end `a`. */
function pull(strut) {
  const { a, b, stiffness, damping } = strut;
  const [dx, dy] = [b.x - a.x, b.y - a.y];
  if (strut.isHeld) {
    return [
      stiffness * (dx - strut.builtX) + damping * ((b.vx - a.vx) / 256n),
      stiffness * (dy - strut.builtY) + damping * ((b.vy - a.vy) / 256n),
    ];
  }
  const lastLength = strut.length;
  strut.length = vectorLength(dx, dy);
  if (strut.length === 0n) return [0n, 0n];
  const perLength =
    stiffness + damping - (stiffness * strut.restLength + damping * lastLength) / strut.length;
  return strut.tensionOnly && perLength < 0n ? [0n, 0n] : [perLength * dx, perLength * dy];
}

/** One tick, in place. A strut's `a` and `b` are its nodes themselves. */
export function solveSprings(nodes, struts, physics) {
  const free = nodes.filter((node) => !node.foundation);
  const moving = struts.filter(({ a, b }) => !a.foundation || !b.foundation);
  for (let substep = 0; substep < SUBSTEPS; substep++) {
    const pulls = moving.map(pull);
    for (const node of free) {
      const signs = moving.map(({ a, b }) => BigInt(a === node) - BigInt(b === node));
      const [forceX, forceY] = [0, 1].map((axis) => sum(pulls.map((force, at) => signs[at] * force[axis])));
      const inertia = inertiaOf(node, struts, physics);
      node.vx += forceX / inertia;
      node.vy += forceY / inertia - physics.gravity;
      node.x += node.vx / 256n;
      node.y += node.vy / 256n;
    }
  }
  const slowed = (speed) => min(max(speed - scale(speed, physics.airDrag), -MAX_SPEED), MAX_SPEED);
  for (const node of free) [node.vx, node.vy] = [slowed(node.vx), slowed(node.vy)];
  for (const strut of moving.filter(({ isHeld }) => isHeld)) {
    strut.length = vectorLength(strut.b.x - strut.a.x, strut.b.y - strut.a.y);
  }
  const stopped = (place) => min(max(place, -OUT_OF_WORLD), OUT_OF_WORLD);
  for (const node of free) [node.x, node.y] = [stopped(node.x), stopped(node.y)];
}
