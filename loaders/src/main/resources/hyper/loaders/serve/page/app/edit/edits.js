// The edits of the tree. Each takes places, which are {term, parent}: a term where it stands.
// It asks for what else it needs, and resolves to {rows, summary, create}, or else to nothing.

import {dialog} from '../base/dialog.js';
import {button, h} from '../base/dom.js';
import {rows} from '../base/graph.js';
import {onKeys} from '../base/keys.js';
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
  const ending = await dialog(say('rule.title', {what}), close => {
    const submit = () => close(input.value.trim());
    const input = h('input', {onkeydown: onKeys({Enter: submit})});
    return [
      h('p', say('rule.explanation')),
      h('label.field', say('rule.ending'), input),
      h('p.hint', say('rule.hint')),
      h('footer', button(say('cancel'), close), button(say('edit.reject'), submit, {look: 'primary'})),
    ];
  });
  return ending !== undefined && {
    rows: places.map(({term}) => row('reject', {ref: `*${ending}`}, term)),
    summary: say(ending ? 'did.ruleForEnding' : 'did.rule', {what, ending}),
  };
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
