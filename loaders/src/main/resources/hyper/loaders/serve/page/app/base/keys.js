// Keyboard shortcuts that leave typing alone.

/** Safari ends a composition before the key that ends it, and marks that key only by its code. */
const TAKEN_BY_INPUT_METHOD = 229;

/** Whether an input method is using this key, to choose or confirm a candidate. */
export function isComposing(event) {
  return event.isComposing || event.keyCode === TAKEN_BY_INPUT_METHOD;
}

/** A listener that runs the action of a key, given by names such as 'a', 'Space' or 'Ctrl+z'. */
export function onKeys(actions) {
  return event => {
    const action = actions[nameOf(event)];
    if (action && !event.defaultPrevented && !isComposing(event)) {
      event.preventDefault();
      action(event);
    }
  };
}

/**
 * Binds the keys that work anywhere outside fields and dialogs. A key that is held down counts
 * once, so that it cannot answer questions that nobody has read.
 */
export function bindShortcuts(currentActions) {
  document.addEventListener('keydown', event => {
    if (!event.repeat && !belongsToTarget(event)) {
      onKeys(currentActions())(event);
    }
  });
}

function belongsToTarget({target, key}) {
  return document.querySelector('dialog[open]')
    || target.matches('input:not([type=checkbox]), select')
    || ([' ', 'Enter'].includes(key) && target.matches('button, summary, input'));
}

function nameOf({key = '', code, ctrlKey, metaKey, altKey}) {
  // A keyboard that is set to kana or to full-width letters still has the same keys.
  const plain = /^[ -~]/.test(key) ? key : code.replace(/^(Key|Digit)/, '');
  const name = plain.length === 1 ? plain.toLowerCase().replace(' ', 'Space') : plain;
  return (ctrlKey || metaKey ? 'Ctrl+' : '') + (altKey ? 'Alt+' : '') + name;
}
