// Dialogs that ask for a term.

import {address} from '../base/address.js';
import {confirm, dialog} from '../base/dialog.js';
import {h} from '../base/dom.js';
import {say} from '../base/words.js';
import {TermSearch} from './search.js';

const SUGGESTED = 8;

/** By language, the classes that were picked last. Strays from one class tend to go the same way. */
const recentClasses = new Map();

/** Resolves to a term of the graph, or to undefined if the curator cancels. */
export function pickTerm(title, hint, options = {}) {
  return dialog(title, close => [
    h('p.hint', hint),
    new TermSearch(say('search.placeholder'), close, {careful: true, ...options}).element,
  ], {look: 'picker'});
}

/** The same for a class. It is a new term, with `isNew`, only if the curator asks and confirms. */
export async function pickClass(title, hint, candidates = []) {
  const {lang} = address();
  const recent = recentClasses.get(lang) ?? [];
  const suggestions = distinct([...recent, ...candidates]).slice(0, SUGGESTED);
  const picked = await pickTerm(title, hint, {suggestions, offersNew: true});
  if (!picked || (picked.isNew && !await confirmNew(picked))) {
    return undefined;
  }
  const kept = {term: picked.term, ref: picked.ref, isClass: true, parents: picked.parents};
  recentClasses.set(lang, distinct([kept, ...recent]).slice(0, SUGGESTED / 2));
  return picked;
}

function confirmNew({term}) {
  return confirm(say('create.title', {term}), say('create.explanation'), say('create.confirm'));
}

function distinct(terms) {
  return terms.filter((term, i) => terms.findIndex(other => other.ref === term.ref) === i);
}
