// The panel on the right: one term, or the overview while there is none.

import {link} from '../base/address.js';
import {fill, h} from '../base/dom.js';
import {rows} from '../base/graph.js';
import {latestOnly} from '../base/latest.js';
import {number, say} from '../base/words.js';
import {graphText, termIcon, termLink} from '../terms/names.js';
import * as facts from './facts.js';
import {MemberList} from './members.js';
import {productsSection} from './products.js';

/** History and reasons are slower to read, so they wait until the curator stays on a term. */
const LINGER_MILLIS = 400;
const OVERVIEW_ROOTS = 20;

export class Panel {
  #head = h('div.term-head');
  #above = h('div');
  #under = h('div');
  #history = h('div');
  #latestHistory = latestOnly();
  #lingering;
  #apply;

  /** The row of hyper.term that is shown. */
  term = null;

  constructor(selection, apply) {
    this.#apply = apply;
    this.members = new MemberList(selection);
    this.element = h('article.panel', this.#head, this.#above, this.members.element, this.#under, this.#history);
  }

  /** Reads what show takes. */
  async fetch(ref) {
    const [[term], children] = await Promise.all([rows('term', {term: ref}), this.members.fetch(ref)]);
    return {term, children};
  }

  show({term, children}) {
    if (term.ref !== this.term?.ref) {
      this.element.scrollTop = 0;
      fill(this.#history);
    }
    this.term = term;
    document.title = `${term.term} · Hyper`;
    fill(this.#head,
      h('nav.path', {'aria-label': say('path')}, term.path.map(termLink)),
      h('h1', graphText(term.term)),
      h('span.summary', termIcon(term), say(term.isClass ? 'class' : 'member'),
        term.size > 0 && ` · ${say('termsBelow', {count: term.size})}`, term.id && ` · #${term.id}`));
    fill(this.#above, facts.parentsSection(term, this.#apply), facts.synonymsSection(term, this.#apply),
      facts.sensesSection(term));
    this.members.show(term, children);
    fill(this.#under, productsSection(term, this.#apply), facts.candidatesSection(term, this.#apply),
      facts.evidenceSection(term));
    clearTimeout(this.#lingering);
    this.#lingering = setTimeout(() => this.#showDetails(term), LINGER_MILLIS);
  }

  showOverview(roots) {
    this.term = null;
    this.members.show({}, []);
    [this.#under, this.#history].forEach(part => fill(part));
    const state = roots.length > 0 ? 'overview' : 'emptyTree';
    fill(this.#head, h('h1', say(`${state}.title`)));
    fill(this.#above, h('p.lead', say(`${state}.text`)), roots.length === 0
      ? h('a.button.primary', {href: link('runs')}, say('view.runs'))
      : h('div.kinds', roots.slice(0, OVERVIEW_ROOTS).map(root => rootTile(root, roots[0].size))));
  }

  async #showDetails(term) {
    if (term === this.term && this.element.isConnected) {
      if (term.size + term.products.length === 0) {
        // With no list to show, there is room for the reasons.
        this.#above.querySelector('.why[aria-expanded=false]')?.click();
      }
      const events = await this.#latestHistory(rows('history', {term: term.ref, config: {limit: 20}}));
      fill(this.#history, term === this.term && facts.historySection(events));
    }
  }
}

function rootTile({term, ref, size}, largestSize) {
  const share = h('span.share');
  share.style.setProperty('--share', `${100 * size / largestSize}%`);
  return h('a', {href: link('browse', {term: ref})},
    h('span.name', graphText(term)), h('span.count', number(size)), share);
}
