import type { ChatLine } from './messages';

const MAX_LINES = 50;
const MAX_RESENT_LINES = 10;

/** The latest lines of chat. The host numbers them from 1, so that none is shown twice and a gap can be filled. */
export class ChatLog {
  constructor(
    public lines: readonly ChatLine[] = [],
    public lastNumber = 0,
  ) {}

  /** Returns whether the line is new. */
  add(line: ChatLine, number = this.lastNumber + 1): boolean {
    if (number <= this.lastNumber) return false;
    this.lastNumber = number;
    this.lines = [...this.lines, line].slice(-MAX_LINES);
    return true;
  }

  /** The lines to resend to a returning visitor, who has those up to `receivedNumber`. */
  missedSince(receivedNumber: number): { line: ChatLine; number: number }[] {
    const firstNumber = this.lastNumber - this.lines.length + 1;
    return this.lines
      .map((line, at) => ({ line, number: firstNumber + at }))
      .filter(({ number }) => number > receivedNumber)
      .slice(-MAX_RESENT_LINES);
  }
}
