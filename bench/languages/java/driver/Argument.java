package ordo.driver;

import java.lang.reflect.Array;
import java.lang.reflect.GenericArrayType;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.LinkedList;
import java.util.List;

/** One argument of a case, from which copies are made in the type that the function declares. */
final class Argument {
    static final int BOOL = 0;
    static final int INT = 1;
    static final int LONG = 2;
    static final int DOUBLE = 3;
    static final int STRING = 4;
    static final int NO_BASE = 5;
    static final int RAGGED = -1;

    private final int base;
    private final int rank;
    /** Where each row starts among the items, and where the last ends. */
    private final int[] starts;
    /** A boolean[], int[], long[], double[], or for strings a byte[][]. */
    private final Object items;

    Argument(ByteBuffer bytes) {
        base = (int) bytes.getLong();
        rank = (int) bytes.getLong();
        starts = new int[(rank > 0 ? (int) bytes.getLong() : 1) + 1];
        long length = rank > 0 ? bytes.getLong() : 1;
        for (int row = 1; row < starts.length; row++) {
            starts[row] = starts[row - 1]
                    + (int) (length == RAGGED ? bytes.getLong() : length);
        }
        int start = bytes.position();
        items = readItems(bytes, starts[starts.length - 1]);
        if (rank == 0 && base != STRING) {
            bytes.position(start + Long.BYTES);
        }
    }

    private Object readItems(ByteBuffer bytes, int count) {
        if (base == BOOL) {
            boolean[] bools = new boolean[count];
            for (int i = 0; i < count; i++) {
                bools[i] = bytes.get() != 0;
            }
            return bools;
        }
        if (base == LONG || base == DOUBLE) {
            Object numbers = base == LONG ? new long[count] : new double[count];
            if (base == LONG) {
                bytes.asLongBuffer().get((long[]) numbers);
            } else {
                bytes.asDoubleBuffer().get((double[]) numbers);
            }
            bytes.position(bytes.position() + count * Long.BYTES);
            return numbers;
        }
        int[] ints = new int[count];
        bytes.asIntBuffer().get(ints);
        bytes.position(bytes.position() + count * Integer.BYTES);
        if (base == INT) {
            return ints;
        }
        byte[][] strings = new byte[count][];
        byte[] all = bytes.array();
        int at = bytes.position();
        for (int i = 0; i < count; at += ints[i++]) {
            strings[i] = new byte[ints[i]];
            System.arraycopy(all, at, strings[i], 0, ints[i]);
        }
        bytes.position(at);
        return strings;
    }

    Object copy(Type type) {
        if (rank == 0) {
            return item(type, 0);
        }
        if (rank == 1) {
            return row(type, 0);
        }
        return sequence(type, true, 0, starts.length - 1);
    }

    private Object row(Type type, int row) {
        int start = starts[row];
        int length = starts[row + 1] - start;
        if (type == items.getClass()) {
            Object array = base == INT ? new int[length]
                    : Array.newInstance(items.getClass().getComponentType(), length);
            System.arraycopy(items, start, array, 0, length);
            return array;
        }
        if (base == STRING && type == char[].class) {
            char[] letters = new char[length];
            for (int i = 0; i < length; i++) {
                letters[i] = letter(((byte[][]) items)[start + i]);
            }
            return letters;
        }
        return sequence(type, false, start, length);
    }

    private static char letter(byte[] text) {
        return text.length == 0 ? 0
                : text[0] >= 0 ? (char) text[0]
                : new String(text, StandardCharsets.UTF_8).charAt(0);
    }

    private Object item(Type type, int index) {
        if (base == STRING) {
            byte[] text = ((byte[][]) items)[index];
            // Made anew for each call, since a string remembers its hash.
            return type == char.class || type == Character.class
                    ? (Object) letter(text) : new String(text, StandardCharsets.UTF_8);
        }
        if (base == INT && type == Integer.class) { // reflection is slow under callgrind
            return ((int[]) items)[index];
        }
        Object item = Array.get(items, index);
        Number number = item instanceof Boolean ? (Number) ((Boolean) item ? 1 : 0) : (Number) item;
        if (type == int.class || type == Integer.class) {
            return number.intValue();
        } else if (type == long.class || type == Long.class) {
            return number.longValue();
        } else if (type == double.class || type == Double.class) {
            return number.doubleValue();
        } else if (type == float.class || type == Float.class) {
            return number.floatValue();
        } else if (type == short.class || type == Short.class) {
            return number.shortValue();
        } else if (type == byte.class || type == Byte.class) {
            return number.byteValue();
        }
        boolean isBool = type == boolean.class || type == Boolean.class;
        return isBool ? (Object) (number.intValue() != 0) : item;
    }

    private static Type elementOf(Type type) {
        if (type instanceof ParameterizedType) {
            return ((ParameterizedType) type).getActualTypeArguments()[0];
        }
        if (type instanceof GenericArrayType) {
            return ((GenericArrayType) type).getGenericComponentType();
        }
        return classOf(type).isArray() ? classOf(type).getComponentType() : Object.class;
    }

    private static Class<?> classOf(Type type) {
        if (type instanceof ParameterizedType) {
            return classOf(((ParameterizedType) type).getRawType());
        }
        if (type instanceof GenericArrayType) {
            return Array.newInstance(classOf(elementOf(type)), 0).getClass();
        }
        return type instanceof Class ? (Class<?>) type : Object.class;
    }

    /** An array or a list of rows or items. */
    private Object sequence(Type type, boolean ofRows, int start, int length) {
        Class<?> own = classOf(type);
        Type element = elementOf(type);
        Object array = own.isArray() ? Array.newInstance(own.getComponentType(), length) : null;
        List<Object> list = own == LinkedList.class ? new LinkedList<>() : new ArrayList<>(length);
        for (int i = 0; i < length; i++) {
            Object part = ofRows ? row(element, i) : item(element, start + i);
            if (array instanceof Object[]) {
                ((Object[]) array)[i] = part;
            } else if (array != null) {
                Array.set(array, i, part);
            } else {
                list.add(part);
            }
        }
        return array != null ? array : list;
    }
}
