// The dialog that downloads the taxonomy, or one branch of it.

import {dialog} from '../base/dialog.js';
import {button, h} from '../base/dom.js';
import {download} from '../base/graph.js';
import {notify} from '../base/notice.js';
import {say} from '../base/words.js';

/** The server chooses the format by the ending, as `hyper export --output` does. */
const ENDINGS = ['xlsx', 'csv', 'tsv', 'ttl', 'graphml', 'synonyms'];

/** Offers all that lies under a class, or without one the whole taxonomy. */
export async function offerDownload(branch) {
  const title = branch ? say('download.branch', {term: branch.term}) : say('download.whole');
  const chosen = await dialog(title, form);
  if (chosen) {
    const fileName = `${branch?.term ?? 'taxonomy'}.${chosen.ending}`.replace(/\.synonyms$/, '$&.txt');
    const config = {under: branch?.ref, classesOnly: 'classesOnly' in chosen};
    notify(say('download.preparing', {file: fileName}));
    await download(`taxonomy.${chosen.ending}`, {config}, fileName);
    notify(say('download.done', {file: fileName}));
  }
}

function form(close) {
  function submit(event) {
    event.preventDefault();
    close(Object.fromEntries(new FormData(event.target)));
  }

  return h('form', {onsubmit: submit},
    h('div.options', ENDINGS.map((ending, i) => h('label',
      h('input', {type: 'radio', name: 'ending', value: ending, checked: i === 0}),
      say(`format.${ending}`), h('span.muted', `.${ending}`)))),
    h('label.check', h('input', {type: 'checkbox', name: 'classesOnly'}), say('download.classesOnly')),
    h('footer', button(say('cancel'), close), h('button.primary', say('download'))));
}
