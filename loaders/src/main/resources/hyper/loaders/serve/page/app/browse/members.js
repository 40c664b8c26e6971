// All that stands directly under a class, packed closely, so that strays are quick to see and tick.

import {go} from '../base/address.js';
import {button, fill, h} from '../base/dom.js';
import {rows} from '../base/graph.js';
import {onKeys} from '../base/keys.js';
import {number, percent, say} from '../base/words.js';
import {graphText, termIcon} from '../terms/names.js';
import {totalOf} from './branch.js';

const PAGE = 1000;

/** It sends a change event when the focus or the cursor moves. */
export class MemberList extends EventTarget {
  element = h('section.members');
  #selection;
  #parent = null;
  #terms = [];
  #cursor = 0;
  #list = h('div.member-list', {
    role: 'listbox', tabindex: 0, 'aria-multiselectable': 'true', 'aria-label': say('below'),
    onfocus: () => this.#mark(),
    onblur: () => this.#mark(),
    onkeydown: onKeys({
      ArrowRight: event => this.#moveTo(this.#cursor + 1, event.shiftKey),
      ArrowLeft: event => this.#moveTo(this.#cursor - 1, event.shiftKey),
      ArrowDown: event => this.#moveTo(this.#cursor + this.#columns(), event.shiftKey),
      ArrowUp: event => this.#moveTo(this.#cursor - this.#columns(), event.shiftKey),
      Home: event => this.#moveTo(0, event.shiftKey),
      End: event => this.#moveTo(Infinity, event.shiftKey),
      Space: () => this.#selection.toggle(this.#place(this.#cursor)),
      Enter: () => go('browse', {term: this.#terms[this.#cursor].ref}),
    }),
  });

  #heading = h('h3');
  #more = h('div');

  constructor(selection) {
    super();
    this.#selection = selection;
    selection.addEventListener('change', () => this.#mark());
    fill(this.element, this.#heading, h('p.hint', say('below.hint')), this.#list, this.#more);
  }

  get hasFocus() {
    return document.activeElement === this.#list && this.#terms.length > 0;
  }

  /** The place under the cursor. */
  get place() {
    return this.#place(this.#cursor);
  }

  focus() {
    this.#list.focus();
  }

  /** The rows to show for a class: as many as are shown now, if it is the same class. */
  fetch(ref, more = 0) {
    const shown = ref === this.#parent?.ref ? this.#terms.length : 0;
    return rows('children', {term: ref, config: {limit: Math.max(shown + more, PAGE)}});
  }

  show(parent, terms) {
    this.#cursor = parent.ref === this.#parent?.ref ? Math.min(this.#cursor, terms.length - 1) : 0;
    this.#parent = parent;
    this.#terms = terms;
    this.element.hidden = terms.length === 0;
    const {classes = 0, members = 0} = terms[0] ?? {};
    const left = totalOf(terms) - terms.length;
    fill(this.#heading, say('below'),
      h('span.muted', `${say('classes', {count: classes})} · ${say('members', {count: members})}`),
      button(say('selectAll'), () => this.selectAll(), {look: 'quiet.small'}));
    fill(this.#list, terms.map((term, i) => this.#option(term, i)));
    fill(this.#more, left > 0 && button(say('more', {count: left}), () => this.#showMore(), {look: 'quiet'}));
    this.#mark();
  }

  selectAll() {
    this.#selection.set(this.#terms.map((term, i) => this.#place(i)), true);
  }

  async #showMore() {
    const parent = this.#parent;
    const terms = await this.fetch(parent.ref, PAGE);
    if (parent === this.#parent) {
      this.show(parent, terms);
      this.#list.focus({preventScroll: true});
    }
  }

  #option(term, i) {
    return h('div', {
      role: 'option', id: `member-${i}`,
      title: [term.term, term.id, term.score && percent(term.score)].filter(Boolean).join(' · '),
      onclick: event => {
        this.#moveTo(i, event.shiftKey);
        if (!event.shiftKey) {
          this.#selection.toggle(this.#place(i));
        }
      },
      ondblclick: () => go('browse', {term: term.ref}),
    }, termIcon(term), h('span.name', graphText(term.term)),
    term.origin === 'curator' && h('span.decided', '✓'),
    term.size > 0 && h('span.count', number(term.size)));
  }

  #moveTo(index, selects) {
    const from = this.#cursor;
    this.#cursor = Math.max(0, Math.min(index, this.#terms.length - 1));
    if (selects) {
      const passed = this.#terms.slice(Math.min(from, this.#cursor), Math.max(from, this.#cursor) + 1);
      this.#selection.set(passed.map(term => ({term, parent: this.#parent})), true);
    }
    this.#mark();
    this.#list.children[this.#cursor].scrollIntoView({block: 'nearest'});
  }

  #columns() {
    return getComputedStyle(this.#list).gridTemplateColumns.split(' ').length;
  }

  #place(index) {
    return {term: this.#terms[index], parent: this.#parent};
  }

  #mark() {
    [...this.#list.children].forEach((option, i) => {
      option.setAttribute('aria-selected', this.#selection.has(this.#place(i)));
      option.classList.toggle('cursor', i === this.#cursor);
    });
    this.#list.setAttribute('aria-activedescendant', `member-${this.#cursor}`);
    this.dispatchEvent(new Event('change'));
  }
}
