// Messages the page every few milliseconds. A hidden tab gets no frames and one timer a second, but a worker's timer
// keeps its rate. Each message waits for the page's answer to the last, so that a busy page gets no backlog.
const INTERVAL_MS = 4;

const scheduleMessage = () => setTimeout(() => postMessage(null), INTERVAL_MS);
addEventListener('message', scheduleMessage);
scheduleMessage();
