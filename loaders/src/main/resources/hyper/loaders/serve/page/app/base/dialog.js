// Modal dialogs.

import {button, h} from './dom.js';
import {isComposing, onKeys} from './keys.js';
import {say} from './words.js';

/**
 * Shows the content that build(close) gives. Resolves to what close is given, or to undefined
 * after Escape. The focus then returns to where it was.
 */
export function dialog(title, build, {look = 'plain', closable = true} = {}) {
  return new Promise(resolve => {
    const element = h(`dialog.${look}`, {
      'aria-label': title,
      closedby: closable ? 'any' : 'none',
      onclose: () => close(),
      onkeydown: event => {
        if (event.key === 'Escape' && (isComposing(event) || !closable)) {
          event.preventDefault();
        }
      },
    }, h('h2', title), build(close));

    function close(result) {
      element.close();
      element.remove();
      resolve(result);
    }

    document.body.append(element);
    element.showModal();
  });
}

/** Asks for a line of text. Resolves to it, or to undefined if the curator cancels. */
export function askText(title, {explanation, label, action, value}) {
  return dialog(title, close => {
    const submit = () => close(input.value.trim());
    const input = h('input', {value, onkeydown: onKeys({Enter: submit})});
    return [
      h('p', explanation),
      h('label.field', label, input),
      h('footer', button(say('cancel'), close), button(action, submit, {look: 'primary'})),
    ];
  });
}

/** Asks before an action. Resolves to whether the curator agreed. */
export async function confirm(title, explanation, actionLabel) {
  return Boolean(await dialog(title, close => [
    h('p', explanation),
    h('footer',
      button(say('cancel'), close),
      button(actionLabel, () => close(true), {look: 'primary', autofocus: true})),
  ]));
}
