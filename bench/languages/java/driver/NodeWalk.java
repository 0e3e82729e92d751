package ordo.driver;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;

/** Lists the nodes of an answer, as problems/node_answer.h reads them. */
final class NodeWalk {
    private final Nodes[] kinds;
    private final List<Object> met = new ArrayList<>();
    private final Map<Object, Integer> lines = new IdentityHashMap<>();

    NodeWalk(Nodes[] kinds) {
        this.kinds = kinds;
    }

    /** Null for what is no node. */
    Nodes kindOf(Object value) {
        for (Nodes kind : kinds) {
            if (kind.type.isInstance(value)) {
                return kind;
            }
        }
        return null;
    }

    int lineOf(Object node) {
        if (node != null && !lines.containsKey(node)) {
            met.add(node);
            lines.put(node, met.size());
        }
        return node == null ? 0 : lines.get(node);
    }

    /** `given` are the nodes that were passed, by their numbers; or null. */
    void write(Object[] given, StringBuilder out) {
        Map<Object, Integer> numbers = new IdentityHashMap<>();
        for (int i = 1; given != null && !met.isEmpty() && i < given.length; i++) {
            numbers.put(given[i], i);
        }
        for (int i = 0; i < met.size(); i++) {
            Object node = met.get(i);
            Nodes kind = kindOf(node);
            out.append('\n').append(numbers.getOrDefault(node, 0)).append(' ').append(kind.kind);
            List<Object> links = new ArrayList<>();
            for (int link = 0; link < kind.linkCount; link++) {
                links.add(kind.link(node, link));
            }
            if (kind.linkCount == 0) {
                List<?> children = (List<?>) kind.link(node, 0);
                if (children != null) {
                    links.addAll(children);
                }
                out.append(' ').append(links.size());
            }
            for (Object to : links) {
                out.append(' ').append(lineOf(to));
            }
            out.append(' ').append(kind.value(node));
        }
    }
}
