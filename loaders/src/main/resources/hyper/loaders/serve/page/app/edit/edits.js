// The edits of the tree. Each takes places, which are {term, parent}: a term where it stands.
// It asks for what else it needs, and resolves to {rows, summary, create}, or else to nothing.

import {askText} from '../base/dialog.js';
import {rows} from '../base/graph.js';
import {say} from '../base/words.js';
import {pickClass, pickTerm} from '../terms/pick.js';

export const accept = places => judge('accept', places);

export const reject = places => judge('reject', places);

/** A term that stands under no class just gains one. */
export async function move(places, candidates) {
  const what = describe(places);
  const target = await pickClass(say('move.title', {what}), say('move.hint'), candidates);
  return target && {
    rows: places.map(({term, parent}) =>
      (parent ? {...row('move', term, target), from: parent.ref} : row('accept', term, target))),
    summary: say('did.move', {what, term: target.term}),
    create: target.isNew,
  };
}

export async function addClass(places, candidates) {
  const what = describe(places);
  const target = await pickClass(say('addClass.title', {what}), say('addClass.hint'), candidates);
  return target && {
    ...judge('accept', places.map(({term}) => ({term, parent: target}))),
    create: target.isNew,
  };
}

export async function merge(places) {
  const what = describe(places);
  const terms = places.map(place => place.term);
  const suggestions = terms.length > 1 ? terms : [];
  const target = await pickTerm(say('merge.title', {what}), say('merge.hint'), {suggestions});
  return target && {
    rows: terms.filter(term => term.ref !== target.ref).map(term => row('merge', term, target)),
    summary: say('did.merge', {what, term: target.term}),
  };
}

/** Parts each term from all of its synonyms. */
export async function part(places) {
  const pairs = [];
  for (const {term} of places) {
    const [{synonyms}] = await rows('term', {term: term.ref});
    pairs.push(...synonyms.map(synonym => [synonym, term]));
  }
  if (pairs.length === 0) {
    throw new Error(say('part.none'));
  }
  return partPairs(pairs);
}

/** Takes pairs of a synonym and the term that it is merged into. */
export function partPairs(pairs) {
  return {
    rows: pairs.map(([synonym, term]) => row('part', synonym, term)),
    summary: say('did.part', {what: describe(pairs.map(([term]) => ({term})))}),
  };
}

export function withdraw(term, parent) {
  return {
    rows: [row('undo', term, parent)],
    summary: say('did.withdraw', {what: term.term, term: parent.term}),
  };
}

/** Rejects a category for all its members, or for those with one ending, now and later. */
export async function rule(places) {
  const what = describe(places);
  const ending = await askText(say('rule.title', {what}), {
    explanation: say('rule.explanation'), label: say('rule.ending'), action: say('edit.reject'),
  });
  return ending !== undefined && {
    rows: places.map(({term}) => row('reject', {ref: `*${ending}`}, term)),
    summary: say(ending ? 'did.ruleForEnding' : 'did.rule', {what, ending}),
  };
}

export async function retype(product, type) {
  const target = await pickClass(say('move.title', {what: product.term}), say('move.hint'));
  return target && {
    rows: [row('reject', product, type), row('accept', product, target)],
    summary: say('did.move', {what: product.term, term: target.term}),
    create: target.isNew,
  };
}

export async function placeProduct(product, category) {
  const path = await askText(say('move.title', {what: product.term}), {
    explanation: say('product.pathHint'), label: say('product.category'), action: say('edit.accept'), value: category,
  });
  // Only its > tells a top category from a term.
  return path && judge('accept', [{term: product, parent: {term: path, ref: path.includes('>') ? path : `> ${path}`}}]);
}

function judge(label, places) {
  const placed = places.filter(place => place.parent);
  if (placed.length === 0) {
    throw new Error(say('noParent', {what: describe(places)}));
  }
  const parents = [...new Set(placed.map(place => place.parent.term))];
  return {
    rows: placed.map(({term, parent}) => row(label, term, parent)),
    summary: say(`did.${label}`, {what: describe(placed), term: parents.join(' · ')}),
  };
}

function row(label, hyponym, hypernym) {
  return {label, hyponym: hyponym.ref, hypernym: hypernym.ref};
}

function describe(places) {
  return places.length === 1 ? places[0].term.term : say('terms', {count: places.length});
}
