package ordo.driver;

import java.lang.reflect.Method;
import java.lang.reflect.Type;

/**
 * Calls the user's function directly. Ordo writes a subclass for each file, in its package, with an
 * empty method `parameters` that takes what the function takes.
 */
public abstract class Entry {
    /** In the last slot, these say that the number that `call` returned is the answer. */
    static final Object INTEGER = new Object();
    static final Object DOUBLE_BITS = new Object();

    protected Entry() {
    }

    /** The slots hold the arguments, all their nodes, and INTEGER, which other answers replace. */
    public abstract long call(Object[] slots) throws Throwable;

    /** Turns the ints of trees and lists into nodes, before the call. */
    public abstract void link(Object[] slots);

    final Type[] parameterTypes() {
        for (Method method : getClass().getDeclaredMethods()) {
            if (method.getName().equals("parameters")) {
                return method.getGenericParameterTypes();
            }
        }
        throw new IllegalStateException("the entry does not declare its parameters");
    }

    protected static long keep(Object[] slots, long value) {
        return value;
    }

    protected static long keep(Object[] slots, double value) {
        slots[slots.length - 1] = DOUBLE_BITS;
        return Double.doubleToRawLongBits(value);
    }

    protected static long keep(Object[] slots, char value) {
        return keep(slots, (Object) value);
    }

    /** The last slot then writes the first. */
    protected static long keep(Object[] slots, Object value, Json json) {
        slots[0] = value;
        return keep(slots, json);
    }

    protected static long keep(Object[] slots, Object value) {
        slots[slots.length - 1] = value;
        return 0;
    }
}
