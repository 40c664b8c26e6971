// The terms that are ticked, in the tree or in a class's list. Each is a place: {term, parent}.

export class Selection extends EventTarget {
  #places = new Map();

  get places() {
    return [...this.#places.values()];
  }

  has(place) {
    return this.#places.has(keyOf(place));
  }

  toggle(place) {
    this.set([place], !this.has(place));
  }

  set(places, selected) {
    for (const place of places) {
      if (selected) {
        this.#places.set(keyOf(place), place);
      } else {
        this.#places.delete(keyOf(place));
      }
    }
    this.dispatchEvent(new Event('change'));
  }

  clear() {
    this.set(this.places, false);
  }
}

function keyOf({term, parent}) {
  return JSON.stringify([term.ref, parent?.ref]);
}
