package ordo.driver;

import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.BiFunction;

/** Links and reads nodes of one class, for which the entry fills in the rest. */
public abstract class Nodes {
    private static final int MAX_NODES = 10_000_000;

    private final Class<?> type;
    private final int sides;

    protected Nodes(Class<?> type, int sides) {
        this.type = type;
        this.sides = sides;
    }

    /** A list's node has no `right`. */
    protected abstract Object make(int value, Object left, Object right);

    protected abstract Object child(Object node, int side);

    protected abstract long value(Object node);

    final boolean holds(Object value) {
        return type.isInstance(value);
    }

    /** From the ints of bench/worker/wire.c; from a table of them, an array of lists. */
    public final Object link(Object flat) {
        if (flat instanceof int[][]) {
            int[][] rows = (int[][]) flat;
            Object[] lists = (Object[]) Array.newInstance(type, rows.length);
            for (int i = 0; i < rows.length; i++) {
                lists[i] = link(rows[i]);
            }
            return lists;
        }
        int[] ints = (int[]) flat;
        int count = sides == 1 ? ints.length : ints.length / 3;
        // The root's place stays empty until last, so a child numbered 0 is null.
        Object[] nodes = new Object[count + 1];
        for (int i = count - 1; i >= 0; i--) {
            nodes[i] = sides == 1 ? make(ints[i], nodes[i + 1], null)
                    : make(ints[3 * i], nodes[ints[3 * i + 1]], nodes[ints[3 * i + 2]]);
        }
        return nodes[0];
    }

    /** A tree whose nodes have any number of children. */
    public static <T> T linkChildren(int[] links, BiFunction<Integer, List<T>, T> make) {
        List<T> nodes = new ArrayList<>(Collections.<T>nCopies(links.length / 2, null));
        for (int i = nodes.size() - 1, end = nodes.size(); i >= 0; end -= links[2 * i-- + 1]) {
            List<T> children = new ArrayList<>(nodes.subList(end - links[2 * i + 1], end));
            nodes.set(i, make.apply(links[2 * i], children));
        }
        return nodes.isEmpty() ? null : nodes.get(0);
    }

    public final Object find(Object root, int wanted) {
        for (Object node : levels(root)) {
            if (node != null && value(node) == wanted) {
                return node;
            }
        }
        return null;
    }

    /** A path that never ends comes back to the node that it had at some power of two. */
    final boolean hasCycle(Object root) {
        List<Object[]> waiting = new ArrayList<>();
        waiting.add(new Object[] {root, null, 1});
        for (int seen = 0; !waiting.isEmpty(); seen++) {
            Object[] step = waiting.remove(waiting.size() - 1);
            int depth = (Integer) step[2];
            if (step[0] == step[1] || seen == MAX_NODES) {
                return true;
            }
            Object earlier = (depth & depth - 1) == 0 ? step[0] : step[1];
            for (int side = 0; side < sides; side++) {
                if (child(step[0], side) != null) {
                    waiting.add(new Object[] {child(step[0], side), earlier, depth + 1});
                }
            }
        }
        return false;
    }

    /** In LeetCode's order, with nulls between but none after. */
    final List<Object> levels(Object root) {
        List<Object> nodes = new ArrayList<>();
        nodes.add(root);
        int end = 0;
        for (int i = 0; i < nodes.size(); i++) {
            for (int side = 0; side < sides && nodes.get(i) != null; side++) {
                nodes.add(child(nodes.get(i), side));
                end = i + 1;
            }
        }
        return nodes.subList(0, end);
    }
}
