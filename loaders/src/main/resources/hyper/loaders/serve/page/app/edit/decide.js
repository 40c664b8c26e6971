// Records decisions.

import {rows} from '../base/graph.js';
import {curator} from '../base/login.js';

/**
 * Applies rows of hyper.decide, all or none. The result's `undo` holds the rows that take them
 * back. An unknown name is refused unless `create` is set.
 */
export async function decide(decisions, {create = false} = {}) {
  const [result] = await rows('decide', {rows: decisions, config: {by: curator(), create}});
  return result;
}
