// Makes elements. A string only ever becomes a text node, so no term can become markup.

/**
 * An element such as h('a.term', {href}, name). A property named onX is a listener. Children may
 * be nested in lists, and null, undefined and false are left out.
 */
export function h(selector, ...rest) {
  const [tag, ...classes] = selector.split('.');
  const element = document.createElement(tag);
  element.classList.add(...classes);
  const properties = rest[0]?.constructor === Object ? rest.shift() : {};
  for (const [name, value] of Object.entries(properties)) {
    if (name.startsWith('on')) {
      element.addEventListener(name.slice(2), value);
    } else if (isPresent(value)) {
      element.setAttribute(name, value === true ? '' : value);
    }
  }
  return fill(element, rest);
}

/** Replaces an element's children. */
export function fill(element, ...children) {
  element.replaceChildren(...children.flat(Infinity).filter(isPresent));
  return element;
}

/** A button. It shows its key, if it has one, but the view that it is in binds that key. */
export function button(label, action, {key, look = 'plain', ...properties} = {}) {
  return h(`button.${look}`, {type: 'button', onclick: () => action(), ...properties},
    label, key && h('kbd', key));
}

/** A drop-down list of [value, label] pairs. */
export function choice(label, options, chosen, choose = () => {}) {
  return h('select', {'aria-label': label, onchange: event => choose(event.target.value)},
    options.map(([value, text]) => h('option', {value, selected: value === chosen}, text)));
}

/** A part under a heading, or nothing if it would be empty. */
export function section(title, ...children) {
  const content = children.flat(Infinity).filter(isPresent);
  return content.length > 0 && h('section', h('h3', title), content);
}

function isPresent(value) {
  return value !== null && value !== undefined && value !== false;
}
