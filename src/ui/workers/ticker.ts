// A hidden tab gets no frames and one page timer a second, but a worker's timer keeps its rate.
// Each beat waits for the page's answer, so that a busy page finds no backlog of them.
const BEAT_MS = 4;

const beat = () => setTimeout(() => postMessage(null), BEAT_MS);
addEventListener('message', beat);
beat();
