// The line at the foot of the page that says what just happened.

import {button, fill, h} from './dom.js';
import {say} from './words.js';

const SHOWN_MILLIS = 7000;

export const noticeArea = h('div.notices', {role: 'status'});

let timer;

/** Shows a message for a few seconds. */
export function notify(...content) {
  clearNotice();
  fill(noticeArea, h('div.notice', content));
  timer = setTimeout(clearNotice, SHOWN_MILLIS);
}

/** Shows a failure until it is dismissed, or until the next message. */
export function notifyFailure(message) {
  clearNotice();
  fill(noticeArea, h('div.notice.failure', {role: 'alert'},
    h('span', message), button(say('close'), clearNotice, {key: 'Esc'})));
}

export function clearNotice() {
  clearTimeout(timer);
  fill(noticeArea);
}
