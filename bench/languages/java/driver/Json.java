package ordo.driver;

import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.List;

/** Writes an answer that no flat value holds (bench/languages/conversion.h). */
public final class Json {
    private static final int MAX_DEPTH = 3;

    /** The list of all results is no memory of the class. */
    public static final boolean KEEPS_RESULTS = !"space".equals(System.getenv("ORDO_PROFILE"));

    private final Nodes[] kinds;

    public Json(Nodes... kinds) {
        this.kinds = kinds;
    }

    /** The class may change an array or a list that it has returned, and its rows. */
    public static Object copy(Object result) {
        if (!holdsItems(result)) {
            return result;
        }
        if (result instanceof List) {
            return withOwnRows(((List<?>) result).toArray(new Object[0]));
        }
        int length = Array.getLength(result);
        Object own = result instanceof Object[] ? new Object[length]
                : Array.newInstance(result.getClass().getComponentType(), length);
        System.arraycopy(result, 0, own, 0, length);
        return own instanceof Object[] ? withOwnRows((Object[]) own) : own;
    }

    private static Object[] withOwnRows(Object[] items) {
        if (items.length > 0 && holdsItems(items[0])) {
            for (int i = 0; i < items.length; i++) {
                items[i] = copy(items[i]);
            }
        }
        return items;
    }

    private static boolean holdsItems(Object value) {
        return value instanceof List || value != null && value.getClass().isArray();
    }

    String text(Object answer, Object[] given) {
        StringBuilder out = new StringBuilder();
        NodeWalk walk = new NodeWalk(kinds);
        write(answer, 0, walk, out);
        walk.write(given, out);
        return out.toString();
    }

    private static void writeString(String text, StringBuilder out) {
        out.append('"');
        for (char letter : text.toCharArray()) {
            if (letter < ' ') {
                out.append(String.format("\\u%04x", (int) letter));
            } else {
                out.append(letter == '"' || letter == '\\' ? "\\" : "").append(letter);
            }
        }
        out.append('"');
    }

    private static void write(Object value, int depth, NodeWalk walk, StringBuilder out) {
        List<Object> parts = new ArrayList<>();
        if (value == null || walk.kindOf(value) != null) {
            out.append('@').append(walk.lineOf(value));
        } else if (value instanceof CharSequence || value instanceof Character) {
            writeString(value.toString(), out);
        } else if (value instanceof Boolean
                || value instanceof Number && Double.isFinite(((Number) value).doubleValue())) {
            out.append(value);
        } else if (depth <= MAX_DEPTH && spread(value, parts)) {
            out.append('[');
            for (int i = 0; i < parts.size(); i++) {
                write(parts.get(i), depth + 1, walk, out.append(i > 0 ? "," : ""));
            }
            out.append(']');
        } else {
            throw new IllegalArgumentException(String.valueOf(value));
        }
    }

    /** Adds the elements of an array or a collection; false for anything else. */
    static boolean spread(Object value, List<Object> parts) {
        if (value instanceof Iterable) {
            for (Object part : (Iterable<?>) value) {
                parts.add(part);
            }
            return true;
        }
        boolean isArray = value != null && value.getClass().isArray();
        for (int i = 0; isArray && i < Array.getLength(value); i++) {
            parts.add(Array.get(value, i));
        }
        return isArray;
    }
}
