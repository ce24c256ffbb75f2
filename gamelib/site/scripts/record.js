// @ts-nocheck
// The record, as the page knows it. Only Python writes its files: see course/record_format.py.

import { HOME, linesIn, RECORD } from "./bytes.js";
import { cannotKeep } from "./remembered.js";
import { folder } from "./settings.js";

const PART = /^record.*\.txt$/;

function entriesIn(encoded) {
  const lines = linesIn(encoded);
  return lines.some(({ version }) => version > 1) ? [] : lines.filter((line) => line.exercise && line.last);
}

class Record extends EventTarget {
  files = {}; // By name.
  passed = new Set();
  worked = new Map(); // When each exercise was passed, or else last tried.

  constructor() {
    super();
    this.settled = folder.ready;
    this.loaded = this.load();
    this.news = new BroadcastChannel(folder.news.name); // A channel does not hear its own messages.
    this.news.onmessage = () => this.load();
    addEventListener("pageshow", ({ persisted }) => persisted && this.load());
  }

  inTurn(change) {
    return (this.settled = this.settled.then(change).catch(cannotKeep).then(() => this.count()));
  }

  load() {
    const named = (files) => Object.fromEntries(Object.entries(files).map(([path, it]) => [path.slice(HOME.length), it]));
    return this.inTurn(async () => (this.files = named(await folder.read(HOME))));
  }

  // What a job has done to the files. The new ones are safe before any old one goes.
  update({ written, removed }) {
    if (!Object.keys(written).length && !removed.length) return;
    return this.inTurn(async () => {
      this.files = { ...this.files, ...written };
      for (const path of removed) delete this.files[path];
      for (const [path, content] of Object.entries(written)) await folder.write(HOME + path, content);
      for (const path of removed) await folder.removeItem(`${RECORD}/${path}`);
    });
  }

  count() {
    const parts = Object.keys(this.files).filter((path) => PART.test(path));
    const entries = parts.flatMap((path) => entriesIn(this.files[path]));
    const times = entries.map(({ exercise, passed, last }) => [exercise, Date.parse((passed ?? last).at) || 0]);
    this.passed = new Set(entries.filter((entry) => entry.passed).map((entry) => entry.exercise));
    this.worked = new Map(times.sort((a, b) => a[1] - b[1]));
    this.dispatchEvent(new Event("change"));
  }
}

export const record = new Record();
