// A field that finds terms as the curator types.

import {fill, h} from '../base/dom.js';
import {rows} from '../base/graph.js';
import {onKeys} from '../base/keys.js';
import {latestOnly} from '../base/latest.js';
import {number, phrase, say} from '../base/words.js';
import {graphText, marked, named, termIcon} from './names.js';

const LIMIT = 12;
const NONE = -1;

let fields = 0;

export class TermSearch {
  #list = h('ul.found', {role: 'listbox', id: `found-${++fields}`});
  #latest = latestOnly();
  #choose;
  #options;
  #found = [];
  #foundFor = null;
  #active = NONE;

  /**
   * Options: `suggestions` are listed while the field is empty. With `offersNew` the list ends in
   * the text itself, as a term with `isNew`. With `careful`, Enter takes no term that the curator
   * has neither seen nor spelt out.
   */
  constructor(placeholder, choose, options = {}) {
    this.#choose = choose;
    this.#options = options;
    this.input = h('input', {
      role: 'combobox', placeholder, 'aria-label': placeholder, 'aria-controls': this.#list.id,
      'aria-autocomplete': 'list', autocomplete: 'off', spellcheck: 'false',
      // Until an input method is done, the field holds a reading and not yet a name.
      oninput: event => event.isComposing || this.#search(),
      oncompositionend: () => this.#search(),
      onkeydown: onKeys({
        ArrowDown: () => this.#activate(Math.min(this.#active + 1, this.#found.length - 1)),
        ArrowUp: () => this.#activate(Math.max(this.#active - 1, 0)),
        Enter: () => this.#enter(),
        ...(!options.careful && {Escape: () => this.input.blur()}),
      }),
    });
    this.element = h('div.search', this.input, this.#list);
    this.clear();
  }

  clear() {
    this.input.value = '';
    this.#search();
  }

  async #search() {
    const text = this.input.value.trim();
    this.element.setAttribute('aria-busy', true);
    const found = await this.#latest(text
      ? rows('search', {text, config: {limit: LIMIT}})
      : Promise.resolve(this.#options.suggestions ?? []))
      .finally(() => {
        if (text === this.input.value.trim()) {
          this.element.setAttribute('aria-busy', false);
        }
      });
    const offersNew = this.#options.offersNew && text && !found.some(term => isCalled(term, text));
    this.#found = offersNew ? [...found, {...named(text), isNew: true}] : found;
    this.#foundFor = text;
    fill(this.#list,
      text && found.length === 0 && h('li.empty', say('search.none')),
      this.#found.map((term, i) => this.#option(term, i, text)));
    this.input.setAttribute('aria-expanded', this.#found.length > 0);
    this.#activate(found.length > 0 ? 0 : NONE);
  }

  #option(term, i, text) {
    const content = term.isNew ? h('span', phrase('search.create', {term: graphText(text)})) : [
      termIcon(term),
      h('span.name', marked(term.term, [text])),
      term.matched && term.matched !== term.term && h('span.muted', '= ', marked(term.matched, [text])),
      h('span.where', graphText((term.parents ?? []).join(' · '))),
      term.size > 0 && h('span.count', number(term.size)),
    ];
    return h('li', {
      role: 'option', id: `${this.#list.id}-${i}`,
      onmousedown: event => event.preventDefault(),
      onclick: () => this.#choose(term),
    }, content);
  }

  #activate(index) {
    this.#active = index;
    const options = [...this.#list.querySelectorAll('[role=option]')];
    options.forEach((option, i) => option.setAttribute('aria-selected', i === index));
    this.input.setAttribute('aria-activedescendant', options[index]?.id ?? '');
    options[index]?.scrollIntoView({block: 'nearest'});
  }

  async #enter() {
    const text = this.input.value.trim();
    const seen = text === this.#foundFor;
    if (!seen) {
      await this.#search();
    }
    const term = this.#found[this.#active];
    if (term && (seen || !this.#options.careful || isCalled(term, text))) {
      this.#choose(term);
    }
  }
}

function isCalled({term, matched}, text) {
  return [term, matched].some(name => name?.toLowerCase() === text.toLowerCase());
}
