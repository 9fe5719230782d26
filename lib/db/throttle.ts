import { createHash } from "node:crypto";
import type { RateLimiterAbstract, RateLimiterRes } from "rate-limiter-flexible";
import { store } from "./open";
import type { Store } from "./store";

// A key can be an e-mail address, and of any length.
const hash = (key: string): string => createHash("sha256").update(key).digest("base64url");

/** Counts tries by key: in memory with SQLite, and for all servers together with PostgreSQL. */
export class Throttle {
  readonly #limiters = new WeakMap<Store, RateLimiterAbstract>();

  constructor(
    readonly name: string,
    readonly points: number,
    readonly seconds: number,
  ) {}

  get #limiter(): RateLimiterAbstract {
    const { name: keyPrefix, points, seconds: duration } = this;
    const limiter = this.#limiters.get(store()) ?? store().limiter({ keyPrefix, points, duration });
    this.#limiters.set(store(), limiter);
    return limiter;
  }

  /** Spends a point, and rejects with a `RateLimiterRes` if there was none left. */
  consume(key: string): Promise<RateLimiterRes> {
    return this.#limiter.consume(hash(key));
  }

  /** Spends a point, whether or not there was one left. */
  penalty(key: string): Promise<RateLimiterRes> {
    return this.#limiter.penalty(hash(key));
  }

  /** Gives a point back. */
  reward(key: string): Promise<RateLimiterRes> {
    return this.#limiter.reward(hash(key));
  }
}
