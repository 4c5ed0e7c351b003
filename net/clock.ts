/** Milliseconds since any fixed moment. It never runs backwards. */
export type Clock = () => number;
