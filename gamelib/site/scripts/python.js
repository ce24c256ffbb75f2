// A Python in a worker. It does one job at a time, and can be ended in the middle of any.

import { asset, site } from "./remembered.js";

/** Its message is why: a key of the cards in words.py, or "plots" if the job needs matplotlib. */
export class Ended extends Error {}

/**
 * A job with `seconds` is ended after those, or after as many as it has said to expect, but never
 * before `least`.
 * @typedef {{seconds?: number, least?: number, counts?: boolean, hear?: (kind: string, value: string) => void}} Limits
 */

export class Python {
  life = 0; // How many workers have been ended. What one held is lost with it.
  isAwake = false;
  /** @type {Promise<unknown>} */
  queue = Promise.resolve();

  /** @param {import("./worker.js").Options} options @param {typeof import("./record.js").record} [record] */
  constructor(options, record) {
    this.options = options;
    this.record = record;
  }

  /** @returns {Promise<unknown>} */
  start() {
    if (this.started) return this.started;
    this.worker = new Worker(asset("worker.js"), { type: "module" });
    this.started = this.post({ ...this.options, runtime: `${site}python/` }).then(() => (this.isAwake = true));
    return this.started;
  }

  /** @param {string} why */
  end(why) {
    this.worker?.terminate();
    [this.started, this.isAwake] = [undefined, false];
    this.life++;
    this.reject?.(new Ended(why));
  }

  /** Nothing else is asked until `work` is over. @template T @param {() => Promise<T>} work */
  inTurn(work) {
    const turn = this.queue.then(work);
    this.queue = turn.catch(() => {});
    return turn;
  }

  /** @type {(job: string, given: object) => Promise<any>} */
  ask = (job, given) => this.inTurn(() => this.call(job, given));

  /** Only within a turn. @type {(job: string, given: object, limits?: Limits) => Promise<any>} */
  async call(job, given, limits = {}) {
    await this.record?.settled;
    await this.start();
    const { result, changes } = await this.post(
      { job, given: JSON.stringify(given), record: this.record?.files },
      limits,
    );
    if (limits.counts !== false) await this.record?.update(changes);
    return JSON.parse(result);
  }

  /** @type {(request: object, limits?: Limits) => Promise<any>} */
  post(request, { seconds = 0, least = 0, hear } = {}) {
    let timer = 0;
    const allow = (time = seconds) => {
      clearTimeout(timer);
      if (seconds && time < Infinity) timer = setTimeout(() => this.end("slow"), 1000 * Math.max(time, least));
    };
    const worker = /** @type {Worker} */ (this.worker);
    return new Promise((resolve, reject) => {
      this.reject = reject;
      worker.onerror = () => this.end(this.isAwake ? "died" : "unloaded");
      worker.onmessage = ({ data: { kind, value, ...done } }) => {
        if (kind === "failed") this.end(value);
        else if (kind === "expect") allow(value);
        else if (kind) hear?.(kind, value);
        else resolve(done);
      };
      allow();
      worker.postMessage(request);
    }).finally(() => clearTimeout(timer));
  }
}
