// The part of the tree that has been loaded. A term with two classes has a branch under each.

import {rows} from '../base/graph.js';

const PAGE = 100;

export class Branch {
  children = [];
  isOpen = false;

  /** How many children the pages gave, and how many there are. */
  loaded = 0;
  total = 0;

  /** The top of the tree has no term and no parent, and the roots are its children. */
  constructor(term = null, parent = null) {
    this.term = term;
    this.parent = parent;
    this.level = parent ? parent.level + 1 : 0;
  }

  get place() {
    return {term: this.term, parent: this.parent.term};
  }

  get canOpen() {
    return this.term.size > 0;
  }

  async open() {
    if (!this.isOpen) {
      await this.#load(PAGE);
      this.isOpen = true;
    }
  }

  close() {
    this.isOpen = false;
    this.children = [];
  }

  async loadMore() {
    const page = await this.#fetch(this.loaded, PAGE);
    const refs = new Set(page.map(term => term.ref));
    const earlier = this.children.filter(child => !refs.has(child.term.ref));
    this.children = [...earlier, ...page.map(term => this.#branchOf(term))];
    this.loaded += page.length;
    this.total = page.length > 0 ? totalOf(page) : this.loaded;
  }

  /** Reads again all that is open. */
  async reload() {
    await this.#load(Math.max(this.loaded, PAGE));
    await Promise.all(this.children.filter(child => child.isOpen).map(child => child.reload()));
  }

  /** The child for a term. One that lies beyond the loaded pages is put before them. */
  childFor(term) {
    const child = this.#branchOf({...term, ...this.#find(term)?.term});
    if (!this.children.includes(child)) {
      this.children.unshift(child);
    }
    return child;
  }

  async #load(limit) {
    const page = await this.#fetch(0, limit);
    this.children = page.map(term => this.#branchOf(term));
    this.loaded = page.length;
    this.total = totalOf(page);
  }

  #fetch(offset, limit) {
    return rows('children', {term: this.term?.ref ?? null, config: {offset, limit}});
  }

  /** A child that is known already keeps its branch, and so stays open. */
  #branchOf(term) {
    return Object.assign(this.#find(term) ?? new Branch(term, this), {term});
  }

  #find({ref}) {
    return this.children.find(child => child.term.ref === ref);
  }
}

/** How many children there are in all, which each row of a page says. */
export function totalOf([first]) {
  return first ? first.classes + first.members : 0;
}
