// The products whose type a term is, each with its place in the shop's tree.

import {h, section} from '../base/dom.js';
import {say} from '../base/words.js';
import * as edits from '../edit/edits.js';
import {graphText, scoreBadge} from '../terms/names.js';
import {editButton, pairRow} from './pair.js';

export function productsSection(type, apply) {
  return section(say('products'), type.products.map(({title, ref, score, category}) => {
    const product = {term: title, ref};
    const place = [{term: product, parent: type}];
    const label = h('span.product', graphText(title),
      h('span.muted', category ? graphText(category) : say('product.unplaced')));
    return pairRow(product, type, [label, scoreBadge(score)], [
      editButton('edit.accept', () => apply(() => edits.accept(place)), 'yes'),
      editButton('edit.reject', () => apply(() => edits.reject(place)), 'no'),
      editButton('product.type', () => apply(() => edits.retype(product, type))),
      editButton('product.category', () => apply(() => edits.placeProduct(product, category))),
    ]);
  }));
}
