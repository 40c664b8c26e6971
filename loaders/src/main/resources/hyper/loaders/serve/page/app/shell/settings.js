// The curator's preferences: the page's language and its colours.

import {dialog} from '../base/dialog.js';
import {button, choice, h} from '../base/dom.js';
import {logOut} from '../base/login.js';
import {store, stored} from '../base/stored.js';
import {LANGUAGE_NAMES, pageLanguage, say} from '../base/words.js';

const THEMES = ['system', 'light', 'dark'];

export function applyTheme() {
  document.documentElement.dataset.theme = stored('theme') ?? 'system';
}

export async function showSettings() {
  let language = pageLanguage;
  await dialog(say('settings'), close => [
    field('settings.language', Object.entries(LANGUAGE_NAMES), language, code => { language = code; }),
    field('settings.theme', THEMES.map(name => [name, say(`theme.${name}`)]), stored('theme'), name => {
      store('theme', name);
      applyTheme();
    }),
    h('footer', button(say('logOut'), logOut), button(say('done'), close, {look: 'primary'})),
  ]);
  if (language !== pageLanguage) {
    store('language', language);
    location.reload();
  }
}

function field(label, options, chosen, choose) {
  return h('label.field', say(label), choice(say(label), options, chosen, choose));
}
