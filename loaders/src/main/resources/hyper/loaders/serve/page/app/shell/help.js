// The list of keys.

import {dialog} from '../base/dialog.js';
import {button, h, section} from '../base/dom.js';
import {say} from '../base/words.js';

const KEYS = {
  'help.anywhere': [
    ['/', 'help.search'], ['B', 'view.browse'], ['R', 'view.review'], ['U', 'view.runs'],
    ['Z', 'undo'], ['Esc', 'close'],
  ],
  'view.browse': [
    ['↑ ↓', 'help.walk'], ['→ ←', 'help.open'], ['L', 'help.list'], ['Space', 'help.select'],
    ['Ctrl+A', 'selectAll'], ['V', 'reviewBranch'], ['D', 'download'],
  ],
  'help.edit': [
    ['A', 'edit.accept'], ['X', 'edit.reject'], ['M', 'edit.move'], ['C', 'edit.addClass'],
    ['G', 'edit.merge'], ['P', 'edit.part'], ['T', 'edit.rule'],
  ],
  'view.review': [
    ['A Y', 'answer.yes'], ['X N', 'answer.no'], ['Space', 'answer.skip'], ['M', 'answer.elsewhere'],
    ['O', 'help.openTerm'], ['W', 'review.choosePart'], ['1 2 …', 'review.modes'],
  ],
  'view.runs': [['P', 'runs.preview'], ['E', 'runs.extract'], ['D', 'download']],
};

export function showHelp() {
  return dialog(say('help'), close => [
    h('div.columns', Object.entries(KEYS).map(([title, keys]) => section(say(title),
      h('dl.keys', keys.map(([names, meaning]) => [
        h('dt', names.split(' ').map(name => h('kbd', name))), h('dd', say(meaning)),
      ]))))),
    h('footer', button(say('close'), close, {look: 'primary'})),
  ], {look: 'wide'});
}
