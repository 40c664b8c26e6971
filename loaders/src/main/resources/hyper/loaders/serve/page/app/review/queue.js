// The open questions of one mode and one part of the graph. The next few are fetched ahead.

import {rows} from '../base/graph.js';
import {pageLanguage} from '../base/words.js';

const PAGE = 12;

export class Queue {
  #config;
  #skipped;
  #waiting = [];
  #refilling = null;

  /** The keys of the questions that have been shown. */
  #taken = new Set();

  /** How many questions at the head of the server's list are known to be skipped. */
  #head = 0;

  /** Takes the configuration of hyper.review, and the keys of skipped questions, which it adds to. */
  constructor(config, skipped) {
    this.#config = {...config, context: true, locale: pageLanguage, limit: PAGE};
    this.#skipped = skipped;
  }

  /** The next question, or undefined if there is none. */
  async take() {
    if (this.#waiting.length === 0) {
      await this.#refilling;
    }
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
    this.#skipped.add(keyOf(question));
    if (this.#waiting.length < PAGE / 2) {
      this.refresh();
    }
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
    this.#skipped.delete(keyOf(question));
    this.#taken.add(keyOf(question));
    this.#head = 0;
    if (shown) {
      this.#taken.delete(keyOf(shown));
      this.#waiting.unshift(shown);
    }
  }

  /** The list shifts as others answer, so it counts as done only after a look from its start. */
  async #refill() {
    const start = this.#head;
    this.#waiting = await this.#newFrom(start);
    if (this.#waiting.length === 0 && start > 0) {
      this.#waiting = await this.#newFrom(0);
    }
  }

  async #newFrom(offset) {
    const page = await rows('review', {config: {...this.#config, offset}});
    const isSkipped = question => this.#skipped.has(keyOf(question));
    if (offset === this.#head) {
      this.#head += page.every(isSkipped) ? page.length : page.findIndex(question => !isSkipped(question));
    }
    const fresh = page.filter(question => !isSkipped(question) && !this.#taken.has(keyOf(question)));
    return fresh.length > 0 || page.length < PAGE ? fresh : this.#newFrom(offset + PAGE);
  }
}

function keyOf({kind, hyponym, hypernym}) {
  return JSON.stringify([kind, hyponym, hypernym]);
}
