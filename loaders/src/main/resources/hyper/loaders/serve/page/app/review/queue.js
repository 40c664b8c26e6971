// The open questions of one mode and one part of the graph. The next few are fetched ahead.

import {rows} from '../base/graph.js';
import {pageLanguage} from '../base/words.js';

const AHEAD = 6;

export class Queue {
  #config;
  #waiting = [];
  #refilling = null;

  /** The keys of the questions that have been shown. */
  #taken;

  /** Takes the configuration of hyper.review that selects questions, and what was skipped before. */
  constructor(config, skipped) {
    this.skipped = new Set(skipped);
    this.#taken = new Set(skipped);
    this.#config = {...config, context: true, locale: pageLanguage, limit: AHEAD};
  }

  /** The next question, or undefined if there is none. */
  async take() {
    await (this.#waiting.length === 0 && this.#refilling);
    if (this.#waiting.length === 0) {
      await this.#refill();
    }
    const question = this.#waiting.shift();
    if (question) {
      this.#taken.add(keyOf(question));
    }
    return question;
  }

  skip(question) {
    this.skipped.add(keyOf(question));
  }

  /** An answer, or another curator's, may have settled some of the questions that wait. */
  refresh() {
    this.#refilling ??= this.#refill()
      // The failure is reported when a question is next needed.
      .catch(() => { this.#waiting = []; })
      .finally(() => { this.#refilling = null; });
  }

  /** Takes back a question's answer or skip. The question that was being shown comes after it. */
  reopen(question, shown) {
    this.skipped.delete(keyOf(question));
    this.#taken.add(keyOf(question));
    if (shown) {
      this.#taken.delete(keyOf(shown));
      this.#waiting.unshift(shown);
    }
  }

  /** Skipped questions mostly stay at the head of the list, so the search begins behind them. */
  async #refill() {
    this.#waiting = await this.#untakenFrom(this.skipped.size);
    if (this.#waiting.length === 0 && this.skipped.size > 0) {
      this.#waiting = await this.#untakenFrom(0);
    }
  }

  async #untakenFrom(offset) {
    const page = await rows('review', {config: {...this.#config, offset}});
    const untaken = page.filter(question => !this.#taken.has(keyOf(question)));
    return untaken.length > 0 || page.length < AHEAD ? untaken : this.#untakenFrom(offset + AHEAD);
  }
}

function keyOf({kind, hyponym, hypernym, hyponymId, hypernymId}) {
  return JSON.stringify([kind, hyponym, hypernym, hyponymId, hypernymId]);
}
