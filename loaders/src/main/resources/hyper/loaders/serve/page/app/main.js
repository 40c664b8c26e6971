// Starts the page, and shows the view that the address names.

import {address, replaceAddress} from './base/address.js';
import {fill, h} from './base/dom.js';
import {rows} from './base/graph.js';
import {bindShortcuts} from './base/keys.js';
import {Outdated} from './base/latest.js';
import {clearNotice, noticeArea, notifyFailure} from './base/notice.js';
import {pageLanguage, say} from './base/words.js';
import {BrowseView} from './browse/view.js';
import {ReviewView} from './review/view.js';
import {RunsView} from './runs/view.js';
import {Header} from './shell/header.js';
import {applyTheme} from './shell/settings.js';

// A view has an element, show(address) and shortcuts(). It keeps its state while another is shown.
const VIEWS = {browse: BrowseView, review: ReviewView, runs: RunsView};

const main = h('main', h('p.waiting', say('loading')));
const opened = new Map();
let header;
let languages;
let current;

async function start() {
  languages = (await rows('languages', {config: {lang: undefined}})).map(row => row.lang).sort();
  header = new Header(languages);
  main.before(header.element);
  bindShortcuts(() => ({Escape: clearNotice, ...header.shortcuts(), ...current.shortcuts()}));
  addEventListener('hashchange', show);
  await show();
}

async function show() {
  const {view: named, ...parameters} = address();
  const name = Object.hasOwn(VIEWS, named) ? named : 'browse';
  const lang = parameters.lang ?? languages.find(code => code === pageLanguage) ?? languages[0];
  replaceAddress(name, {...parameters, lang});
  const key = `${name} ${lang}`;
  if (!opened.has(key)) {
    opened.set(key, new VIEWS[name]());
  }
  current = opened.get(key);
  if (!current.element.isConnected) {
    fill(main, current.element);
    document.title = `${say(`view.${name}`)} · Hyper`;
  }
  await current.show(address());
}

document.documentElement.lang = pageLanguage;
applyTheme();
document.body.append(main, noticeArea);
// Whatever fails is reported here, so no action needs a handler of its own.
addEventListener('unhandledrejection', event => {
  if (event.reason instanceof Outdated) {
    event.preventDefault();
  } else {
    notifyFailure(event.reason.message);
  }
});
start();
