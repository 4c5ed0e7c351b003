export { SILENCE_LIMIT_MS } from './heartbeat';
export { Link, type Goodbye, type LinkLoss, type Topic } from './link';
export { MAX_MESSAGE_BYTES } from './pieces';
export { RateLimit } from './rate-limit';
export type { Transport, TransportListener } from './transport';
