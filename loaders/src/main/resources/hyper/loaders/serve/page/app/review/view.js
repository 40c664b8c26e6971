// Review: one question at a time, each answered by one key.

import {go, link} from '../base/address.js';
import {button, fill, h} from '../base/dom.js';
import {latestOnly} from '../base/latest.js';
import {clearNotice, notify} from '../base/notice.js';
import {say} from '../base/words.js';
import {decide} from '../edit/decide.js';
import {named} from '../terms/names.js';
import {pickClass} from '../terms/pick.js';
import {card, termOf} from './card.js';
import {Queue} from './queue.js';
import {MODES, answersSection, choosePart, scopeSections} from './sidebar.js';

export class ReviewView {
  #scopeArea = h('div');
  #answersArea = h('div');
  #stage = h('div.stage', {tabindex: -1, 'aria-live': 'polite'});
  #buttons = h('div.answer-bar');
  #latest = latestOnly();
  #skipped = new Set();
  #scope;
  #queue;
  #question;
  #isBusy = false;

  /** The answers and skips, oldest first: {question, label, undo}. */
  #answers = [];

  element = h('div.review', h('aside', this.#scopeArea, this.#answersArea), h('div.desk', this.#stage, this.#buttons));

  async show({mode = 'all', under, within}) {
    // A notice from Browse offers Z for its edit, but here Z takes back an answer.
    clearNotice();
    const scope = {mode, under, within};
    this.#scope = scope;
    this.#queue = new Queue(scope, this.#skipped);
    fill(this.#scopeArea, scopeSections(scope));
    this.#stage.focus();
    await this.#next();
  }

  shortcuts() {
    const yes = () => this.#answer('yes');
    const no = () => this.#answer('no');
    const undo = () => this.#undo();
    const modes = MODES.map((mode, i) => [i + 1, () => go('review', {...this.#scope, mode})]);
    return {
      ...Object.fromEntries(modes),
      a: yes, x: no, z: undo, 'Ctrl+z': undo, Backspace: undo,
      // Of a whole category the answers are All and None. A plain "no" must not empty its class.
      ...(this.#question?.kind !== 'category' && {y: yes, n: no}),
      Space: () => this.#skip(),
      m: () => this.#answerWithClass(),
      o: () => this.#openTerm(),
      w: () => choosePart(this.#scope),
    };
  }

  async #next() {
    this.#present(undefined, h('p.waiting', say('loading')));
    const question = await this.#latest(this.#queue.take());
    this.#present(question, question ? card(question) : this.#finished());
  }

  #present(question, content) {
    this.#question = question;
    fill(this.#stage, content);
    this.#stage.scrollTop = 0;
    fill(this.#answersArea, answersSection(this.#answers));
    const tool = (label, action, key, look, isEnabled = question) => button(say(label), () => {
      // Otherwise Space would press this button again, and not skip.
      this.#stage.focus();
      return action();
    }, {key, look, disabled: !isEnabled});
    const words = question?.kind === 'category' ? 'category' : 'answer';
    fill(this.#buttons,
      tool(`${words}.yes`, () => this.#answer('yes'), 'A', 'big.yes'),
      tool(`${words}.no`, () => this.#answer('no'), 'X', 'big.no'),
      tool('answer.elsewhere', () => this.#answerWithClass(), 'M', 'big', question?.kind === 'pair'),
      tool(`${words}.skip`, () => this.#skip(), 'Space', 'big'),
      tool('undo', () => this.#undo(), 'Z', 'big', this.#answers.length > 0));
  }

  #finished() {
    const skipped = this.#skipped.size;
    return h('article.card.finished',
      h('h1', say('review.finished')),
      h('p.lead', say('review.finishedText')),
      h('div.line',
        h('a.button.primary', {href: link('runs')}, say('view.runs'), h('kbd', 'U')),
        skipped > 0 && button(say('review.askSkipped', {count: skipped}), () => this.#askSkipped())));
  }

  #askSkipped() {
    this.#skipped.clear();
    go('review', this.#scope);
  }

  /** Takes any further rows of hyper.decide that belong to the answer. */
  async #answer(label, more = [], options = {}) {
    const question = this.#question;
    if (question && !this.#isBusy) {
      const {hyponym, hypernym, kind} = question;
      const row = {hyponym, hypernym, kind, label};
      const {undo} = await this.#decide([row, ...more], options);
      this.#answers.push({question, label, undo});
      this.#queue.refresh();
      await this.#next();
    }
  }

  /** No, and this is the right class. */
  async #answerWithClass() {
    const question = this.#question;
    if (question?.kind === 'pair' && !this.#isBusy) {
      const {tags, classes} = question.context;
      const candidates = [...classes, ...tags].filter(name => name !== question.hypernym).map(named);
      const target = await pickClass(say('move.title', {what: question.hyponym}), say('move.hint'), candidates);
      if (target) {
        const row = {hyponym: question.hyponym, hypernym: target.ref, label: 'accept'};
        await this.#answer('no', [row], {create: target.isNew});
      }
    }
  }

  async #skip() {
    if (this.#question && !this.#isBusy) {
      this.#queue.skip(this.#question);
      this.#answers.push({question: this.#question, label: 'skip', undo: []});
      await this.#next();
    }
  }

  async #undo() {
    const last = this.#answers.at(-1);
    if (!last) {
      notify(say('nothingToUndo'));
    } else if (!this.#isBusy) {
      if (last.undo.length > 0) {
        await this.#decide(last.undo);
      }
      this.#answers.pop();
      this.#queue.reopen(last.question, this.#question);
      // This overtakes any question that is still being fetched.
      await this.#latest(Promise.resolve());
      this.#present(last.question, card(last.question));
    }
  }

  #openTerm() {
    if (this.#question) {
      go('browse', {term: termOf(this.#question)});
    }
  }

  /** Until the answer is stored no key counts, so a failure leaves its question on the screen. */
  async #decide(decisions, options) {
    clearNotice();
    this.#isBusy = true;
    this.element.setAttribute('aria-busy', true);
    try {
      return await decide(decisions, options);
    } finally {
      this.#isBusy = false;
      this.element.setAttribute('aria-busy', false);
    }
  }
}
