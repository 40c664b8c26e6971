package hyper.procedures.ingest;

import hyper.procedures.identity.EdgeEnd;

/**
 * The text of one of a user's nodes.
 *
 * @param digest of all that its findings depend on; it names them in the graph
 */
record NodeText(EdgeEnd node, int length, long digest) {}
