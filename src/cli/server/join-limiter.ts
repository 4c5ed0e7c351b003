import type { WebSocket } from 'ws';
import type { RateLimiter } from '../../../net/link/rate-limit';
import { JOIN_ATTEMPT_LIMITS } from './limits';
import { createRateLimit, SharedRateLimit } from './shared-rate-limit';

const MAX_ADDRESSES = 32;

/** The rank of every client who is not one of a lobby's known guests. */
export const UNKNOWN_CLIENT_JOIN_RANK = JOIN_ATTEMPT_LIMITS.knownGuests;

const CLOSE_TRY_AGAIN_LATER = 1013;

export const closeSocketAsLobbyCrowded = (socket: WebSocket): void =>
  socket.close(CLOSE_TRY_AGAIN_LATER, 'This lobby is crowded.');

/**
 * Limits the join attempts that reach one lobby's host. The first few clients, who include the seated guest,
 * become known guests. Each has a rate limit of their own, which later clients cannot use up.
 */
export class JoinLimiter {
  private readonly knownGuests: { token: string; rate: RateLimiter }[] = [];
  private readonly others = new SharedRateLimit(
    JOIN_ATTEMPT_LIMITS.allOthers,
    JOIN_ATTEMPT_LIMITS.perAddress,
    MAX_ADDRESSES,
  );

  /**
   * Returns the client's rank (0 for the first known guest), or undefined if the attempt must be refused.
   * `token` is a secret that one browser sends on every visit, and that no other browser knows.
   */
  admit({ token, address }: { token?: string; address?: string }, attempts = 1): number | undefined {
    const { knownGuests } = this;
    let rank = knownGuests.findIndex((guest) => guest.token === token);
    if (rank < 0 && token !== undefined && knownGuests.length < JOIN_ATTEMPT_LIMITS.knownGuests)
      rank = knownGuests.push({ token, rate: createRateLimit(JOIN_ATTEMPT_LIMITS.perKnownGuest) }) - 1;
    if (rank >= 0 && knownGuests[rank].rate.trySpend(attempts)) return rank;
    return this.others.allows(address, attempts) ? UNKNOWN_CLIENT_JOIN_RANK : undefined;
  }
}
