// The tree on the left. It keeps the focus itself, and a cursor marks one of its rows.

import {fill, h} from '../base/dom.js';
import {onKeys} from '../base/keys.js';
import {number, say} from '../base/words.js';
import {graphText, termIcon} from '../terms/names.js';
import {Branch} from './branch.js';

const PAGE_KEY_ROWS = 15;

export class Tree {
  #top = new Branch();
  #selection;
  #visit;

  /** What is drawn: {element, branch}, or {element, moreOf} for a branch's next page. */
  #rows = [];
  #cursor = null;

  /** The branch whose term is being shown. */
  current = null;

  /** Calls visit(term) when the curator steps on a term. */
  constructor(selection, visit) {
    this.#selection = selection;
    this.#visit = visit;
    this.element = h('div.tree', {
      role: 'tree', tabindex: 0, 'aria-label': say('tree'), 'aria-multiselectable': 'true',
      onkeydown: onKeys({
        ArrowDown: event => this.#step(1, event.shiftKey),
        ArrowUp: event => this.#step(-1, event.shiftKey),
        PageDown: () => this.#step(PAGE_KEY_ROWS),
        PageUp: () => this.#step(-PAGE_KEY_ROWS),
        Home: () => this.#step(-Infinity),
        End: () => this.#step(Infinity),
        ArrowRight: () => (this.#cursor?.branch?.isOpen ? this.#step(1) : this.#toggle(this.#cursor)),
        ArrowLeft: () => this.#closeOrClimb(),
        Enter: () => this.#toggle(this.#cursor),
        Space: () => this.#cursor?.branch && selection.toggle(this.#cursor.branch.place),
      }),
    });
    selection.addEventListener('change', () => this.#markSelected());
  }

  get roots() {
    return this.#top.children.map(branch => branch.term);
  }

  async reload() {
    await this.#top.reload();
    this.#top.isOpen = true;
    this.#draw();
  }

  /** Opens the tree down to a row of hyper.term, at its present place if it still stands there. */
  async reveal(term) {
    const path = this.#standsAt(term) ? pathTo(this.current) : term.path;
    let branch = this.#top;
    for (const ancestor of path) {
      branch = branch.childFor(ancestor);
      await branch.open();
    }
    this.current = branch.childFor(term);
    this.#draw();
    this.#cursor.element.scrollIntoView({block: 'nearest'});
  }

  /** Takes the cursor off the tree. */
  leave() {
    this.current = null;
    this.#setCursor(null);
  }

  showsCurrent() {
    return this.#shows(this.current);
  }

  /** The branches to go on with if the current one goes away, nearest first. */
  successors() {
    const siblings = this.current?.parent.children ?? [];
    const index = siblings.indexOf(this.current);
    return [...siblings.slice(index + 1), ...siblings.slice(0, index).reverse(), this.current?.parent];
  }

  /** Steps on the first of these branches that is drawn. Returns whether there was one. */
  stepOnFirst(branches) {
    const drawn = new Map(this.#rows.filter(row => row.branch).map(row => [row.branch, row]));
    const row = drawn.get(branches.find(branch => drawn.has(branch)));
    this.#stepOn(row);
    return Boolean(row);
  }

  /** Whether the current branch is still a place of this row of hyper.term. */
  #standsAt({ref, parents}) {
    return this.current?.term.ref === ref && this.#shows(this.current.parent)
      && parents.some(parent => parent.ref === this.current.parent.term.ref);
  }

  #shows(branch) {
    return this.#rows.some(row => row.branch === branch);
  }

  #draw() {
    const rowsBelow = branch => [
      ...branch.children.flatMap(child => [this.#termRow(child), ...(child.isOpen ? rowsBelow(child) : [])]),
      ...(branch.loaded < branch.total ? [this.#moreRow(branch)] : []),
    ];
    this.#rows = rowsBelow(this.#top);
    fill(this.element, this.#rows.map(row => row.element));
    this.#markSelected();
    this.#setCursor(this.#rows.find(row => row.branch && row.branch === this.current));
  }

  #termRow(branch) {
    const {term, level, canOpen, isOpen, place} = branch;
    const only = action => event => {
      event.stopPropagation();
      action();
    };
    const row = {branch};
    row.element = treeItem(level, {
      'aria-expanded': canOpen && String(isOpen),
      onclick: () => this.#stepOn(row),
      ondblclick: () => this.#toggle(row),
    }, [
      h('span.twisty', {onclick: only(() => this.#toggle(row)), ondblclick: only(() => {})}),
      termIcon(term),
      h('span.name', graphText(term.term)),
      term.origin === 'curator' && h('span.decided', {title: say('origin.curator')}, '✓'),
      canOpen && h('span.count', number(term.size)),
      h('span.tick', {title: say('help.select'), onclick: only(() => this.#selection.toggle(place))}),
    ]);
    return row;
  }

  #moreRow(branch) {
    const row = {moreOf: branch};
    row.element = treeItem(branch.level + 1, {onclick: () => this.#toggle(row)},
      [h('span.twisty'), h('span.more', say('more', {count: branch.total - branch.loaded}))]);
    return row;
  }

  async #toggle(row) {
    if (row?.moreOf) {
      const index = this.#rows.indexOf(row);
      await row.moreOf.loadMore();
      this.#draw();
      this.#stepOn(this.#rows[index]);
    } else if (row?.branch.canOpen) {
      this.#stepOn(row);
      await (row.branch.isOpen ? row.branch.close() : row.branch.open());
      this.#draw();
    }
  }

  #closeOrClimb() {
    const {branch, moreOf} = this.#cursor ?? {};
    return branch?.isOpen ? this.#toggle(this.#cursor) : this.stepOnFirst([moreOf ?? branch?.parent]);
  }

  #step(distance, selects = false) {
    const from = this.#cursor;
    const index = from ? this.#rows.indexOf(from) + distance : 0;
    this.#stepOn(this.#rows[Math.max(0, Math.min(index, this.#rows.length - 1))]);
    if (selects) {
      this.#selection.set([from, this.#cursor].filter(row => row?.branch).map(row => row.branch.place), true);
    }
  }

  #stepOn(row) {
    if (!row) {
      return;
    }
    this.#setCursor(row);
    row.element.scrollIntoView({block: 'nearest'});
    if (row.branch && row.branch !== this.current) {
      this.current = row.branch;
      this.#visit(row.branch.term);
    }
  }

  #setCursor(row) {
    this.#cursor?.element.removeAttribute('id');
    this.#cursor = row;
    row?.element.setAttribute('id', 'tree-cursor');
    this.element.setAttribute('aria-activedescendant', row ? 'tree-cursor' : '');
  }

  #markSelected() {
    for (const {element, branch} of this.#rows) {
      element.setAttribute('aria-selected', Boolean(branch) && this.#selection.has(branch.place));
    }
  }
}

function treeItem(level, properties, content) {
  const element = h('div', {role: 'treeitem', 'aria-level': level, ...properties}, content);
  element.style.setProperty('--level', level - 1);
  return element;
}

/** The terms from a root down to a branch's parent. */
function pathTo({parent}) {
  return parent.term ? [...pathTo(parent), parent.term] : [];
}
