import { RateLimit, type Clock, type Link } from '../../../net';
import type { Pass } from './pass';
import { HOST_ID } from './state';

const REMEMBERED_PASSES = 64;

/** A little over the sender's own limit, as the network may bunch lines together. */
const HEARD_CHAT_RATE = { perSecond: 1, burst: 8 };

export interface Visitor {
  readonly id: number;
  readonly link: Link;
  readonly chatLimit: RateLimit;
  /** The rules that they have. */
  contentId: string | null;
}

/** The host's book: who is connected, and the passes that it has given out. */
export class Roster {
  readonly present = new Map<number, Visitor>();

  constructor(
    public passes: Pass[],
    private readonly clock: Clock,
  ) {}

  passOf(id: number): Pass | undefined {
    return this.passes.find((pass) => pass.id === id);
  }

  /** The oldest pass makes room, unless it is among `keptIds`. */
  issuePass(token: string, keptIds: readonly (number | null | undefined)[]): Pass {
    const pass = { id: (this.passes.at(-1)?.id ?? HOST_ID) + 1, token };
    const stale = this.passes.find(({ id }) => !keptIds.includes(id) && !this.present.has(id));
    const isCrowded = this.passes.length >= REMEMBERED_PASSES;
    this.passes = [...this.passes.filter((each) => !isCrowded || each !== stale), pass];
    return pass;
  }

  add(id: number, link: Link, contentId: string | null): Visitor {
    const visitor = { id, link, contentId, chatLimit: new RateLimit(HEARD_CHAT_RATE, this.clock) };
    this.present.set(id, visitor);
    return visitor;
  }
}
