package ordo.driver;

import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.List;

/** Makes and reads nodes of one class, for which the entry fills in the rest. */
public abstract class Nodes {
    final Class<?> type;
    final int kind;
    /** Without `children`. */
    final int linkCount;

    protected Nodes(Class<?> type, int kind, int linkCount) {
        this.type = type;
        this.kind = kind;
        this.linkCount = linkCount;
    }

    protected abstract Object make(int value);

    protected abstract long value(Object node);

    /** In a class with no other links, link 0 is the list of `children`. */
    protected abstract Object link(Object node, int link);

    protected abstract void setLink(Object node, int link, Object to);

    /**
     * From the ints of problems/node_graph.h in a slot, an array of the nodes that they refer to.
     * The last slot but one collects all nodes, by their numbers.
     */
    public final Object[] make(Object[] slots, int slot) {
        int[] ints = (int[]) slots[slot];
        Object[] earlier = (Object[]) slots[slots.length - 2];
        int first = earlier == null ? 1 : earlier.length;
        Object[] all = new Object[first + ints[0]];
        if (earlier != null) {
            System.arraycopy(earlier, 0, all, 0, first);
        }
        slots[slots.length - 2] = all;
        int at = 2 + ints[1];
        for (int i = first; i < all.length; i++) {
            all[i] = make(ints[at++]);
        }
        for (int link = 0; link < linkCount; link++) {
            for (int i = first; i < all.length; i++) {
                setLink(all[i], link, all[ints[at++]]);
            }
        }
        for (int i = first, child = first + 1; linkCount == 0 && i < all.length; i++) {
            List<Object> children = new ArrayList<>(ints[at]);
            for (int left = ints[at++]; left > 0; left--) {
                children.add(all[child++]);
            }
            setLink(all[i], 0, children);
        }
        Object[] referred = (Object[]) Array.newInstance(type, ints[1]);
        for (int i = 0; i < referred.length; i++) {
            referred[i] = all[ints[2 + i]];
        }
        return referred;
    }
}
