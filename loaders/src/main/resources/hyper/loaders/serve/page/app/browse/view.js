// Browse: the tree, the panel of a term, and the bar of edits below it.

import {go, replaceAddress} from '../base/address.js';
import {button, fill, h} from '../base/dom.js';
import {latestOnly} from '../base/latest.js';
import {clearNotice, notify} from '../base/notice.js';
import {say} from '../base/words.js';
import {decide} from '../edit/decide.js';
import * as edits from '../edit/edits.js';
import {offerDownload} from '../terms/download.js';
import {graphText} from '../terms/names.js';
import {candidatesOf} from './facts.js';
import {Panel} from './panel.js';
import {Selection} from './selection.js';
import {Tree} from './tree.js';

const EDIT_KEYS = {a: 'accept', x: 'reject', m: 'move', c: 'addClass', g: 'merge', p: 'part', t: 'rule'};
const EDIT_LOOKS = {accept: 'yes', reject: 'no'};

export class BrowseView {
  #selection = new Selection();
  #tree = new Tree(this.#selection, term => this.#visit(term));
  #panel = new Panel(this.#selection, edit => this.#apply(edit));
  #bar = h('div.edit-bar', {role: 'toolbar', 'aria-label': say('help.edit')});
  #latest = latestOnly();

  /** The edits that can be taken back, oldest first: {undo, summary, ref}. */
  #done = [];
  #isBusy = false;

  /** Whether the curator came to the current term by a step in the tree. */
  #isWalking = false;

  element = h('div.browse', h('aside', this.#tree.element), h('div.detail', this.#panel.element, this.#bar));

  constructor() {
    this.#panel.members.addEventListener('change', () => this.#drawBar());
  }

  /** The tree is read again each time, since answers, runs and other curators change it. */
  async show({term}) {
    this.#isWalking = false;
    this.#selection.clear();
    this.#tree.element.focus();
    await this.#whileBusy(async () => {
      await this.#tree.reload();
      if (!this.#panel.term) {
        this.#showOverview();
      }
      await this.#open(term);
    });
  }

  shortcuts() {
    const {members} = this.#panel;
    const editing = Object.entries(EDIT_KEYS).map(([key, name]) => [key, () => this.#edit(name)]);
    return {
      ...Object.fromEntries(editing),
      z: () => this.#undo(),
      'Ctrl+z': () => this.#undo(),
      'Ctrl+a': () => members.selectAll(),
      l: () => (members.hasFocus ? this.#tree.element : members).focus(),
      v: () => this.#review(),
      d: () => offerDownload(this.#branch()),
      Escape: () => {
        clearNotice();
        this.#selection.clear();
      },
    };
  }

  async #open(ref) {
    const fetched = await this.#latest(ref ? this.#panel.fetch(ref) : Promise.resolve(null));
    if (fetched) {
      await this.#tree.reveal(fetched.term);
      this.#present(fetched);
    } else {
      this.#showOverview();
    }
  }

  async #visit({ref}) {
    this.#isWalking = true;
    this.#drawBar();
    this.#present(await this.#latest(this.#panel.fetch(ref)));
  }

  #present(fetched) {
    this.#panel.show(fetched);
    this.#drawBar();
    if (this.element.isConnected) {
      replaceAddress('browse', {term: fetched.term.ref});
    }
  }

  #showOverview() {
    this.#tree.leave();
    this.#panel.showOverview(this.#tree.roots);
    this.#drawBar();
  }

  /** What an edit acts on: the selection, or else the term under the cursor. */
  #places() {
    const {members} = this.#panel;
    const selected = this.#selection.places;
    const single = members.hasFocus ? members.place : this.#tree.current?.place;
    return selected.length > 0 ? selected : [single].filter(Boolean);
  }

  #branch() {
    return this.#tree.current?.canOpen ? this.#tree.current.term : undefined;
  }

  #review() {
    go('review', {under: this.#branch()?.ref});
  }

  #drawBar() {
    const places = this.#places();
    const count = this.#selection.places.length;
    const [{term, parent} = {}] = places;
    // A click on a button must not take the focus, which says what the button acts on.
    const tool = (label, action, key, look = 'plain') =>
      button(say(label), action, {key, look, onmousedown: event => event.preventDefault()});
    this.#bar.hidden = places.length === 0;
    this.#bar.classList.toggle('selecting', count > 0);
    fill(this.#bar,
      h('div.subject',
        h('strong', count > 0 ? say('selected', {count}) : term && [
          graphText(term.term), parent && [h('span.muted', ' → '), graphText(parent.term)]]),
        count > 0 && tool('clearSelection', () => this.#selection.clear(), 'Esc', 'quiet.small'),
        h('span.actions',
          this.#done.length > 0 && tool('undo', () => this.#undo(), 'Z', 'quiet.small'),
          this.#branch() && [
            tool('reviewBranch', () => this.#review(), 'V', 'quiet.small'),
            tool('download', () => offerDownload(this.#branch()), 'D', 'quiet.small'),
          ])),
      h('div.tools', Object.entries(EDIT_KEYS).map(([key, name]) =>
        tool(`edit.${name}`, () => this.#edit(name), key.toUpperCase(), EDIT_LOOKS[name]))));
  }

  async #edit(name) {
    const places = this.#places();
    const shown = this.#panel.term;
    const isShown = places.length === 1 && places[0].term.ref === shown?.ref;
    if (places.length > 0) {
      await this.#apply(() => edits[name](places, isShown ? candidatesOf(shown) : []));
    }
  }

  /** Takes a function that gives an edit of edits.js. */
  async #apply(prepare) {
    const edit = !this.#isBusy && await prepare();
    if (!edit) {
      return;
    }
    await this.#whileBusy(async () => {
      const ref = this.#tree.current?.term.ref;
      const result = await decide(edit.rows, {create: edit.create});
      if (result.changed) {
        this.#done.push({undo: result.undo, summary: edit.summary, ref});
        notify(h('span', edit.summary), button(say('undo'), () => this.#undo(), {key: 'Z'}));
      } else {
        notify(h('span', say('unchanged'), ' ', result.outcomes[0]));
      }
      this.#selection.clear();
      await this.#refresh(ref);
    });
  }

  async #undo() {
    const last = this.#done.at(-1);
    if (!last) {
      notify(say('nothingToUndo'));
    } else if (!this.#isBusy) {
      await this.#whileBusy(async () => {
        await decide(last.undo);
        this.#done.pop();
        notify(say('undone', {summary: last.summary}));
        await this.#tree.reload();
        await this.#open(last.ref);
      });
    }
  }

  /** One who walks through a class goes on with the next term. Otherwise the tree follows the term. */
  async #refresh(ref) {
    const successors = this.#tree.successors();
    await this.#tree.reload();
    if (!this.#isWalking || this.#tree.showsCurrent() || !this.#tree.stepOnFirst(successors)) {
      await this.#open(ref);
    }
    if (document.activeElement === document.body) {
      this.#tree.element.focus();
    }
  }

  /** Meanwhile no edit starts, since it would act on what is no longer, or not yet, shown. */
  async #whileBusy(work) {
    this.#setBusy(true);
    try {
      await work();
    } finally {
      this.#setBusy(false);
    }
  }

  #setBusy(isBusy) {
    this.#isBusy = isBusy;
    this.element.setAttribute('aria-busy', isBusy);
  }
}
