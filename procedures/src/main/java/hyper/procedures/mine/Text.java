package hyper.procedures.mine;

/**
 * One node's text.
 *
 * @param owner the node's identity
 * @param digest of all that its findings depend on; it names them in the graph
 */
record Text(long node, String name, String owner, int length, long digest) {}
