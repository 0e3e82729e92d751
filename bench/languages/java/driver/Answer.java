package ordo.driver;

import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;

/** What a solution returned, as a value of bench/worker/protocol.h. */
final class Answer {
    private static final int MAX_SHOWN = 200;
    private static final int SHAPE_WORDS = 4;

    static final class NoValue extends RuntimeException {
        private static final long serialVersionUID = 1L;

        /** For a number of more than 64 bits. */
        NoValue() {
        }

        NoValue(Object value) {
            super(shown(String.valueOf(value)));
        }

        private static String shown(String text) {
            return text.substring(0, Math.min(text.length(), MAX_SHOWN));
        }
    }

    private Answer() {
    }

    /** From the slots after Entry.call, and what that returned. */
    static byte[] encode(Object[] slots, long returned) {
        Object value = slots[slots.length - 1];
        if (value == Entry.INTEGER || value == Entry.DOUBLE_BITS) {
            int base = value == Entry.INTEGER ? Argument.LONG : Argument.DOUBLE;
            return Protocol.littleEndian(3 * Long.BYTES).putLong(base).putLong(0).putLong(returned)
                    .array();
        }
        if (value instanceof Json) {
            try {
                value = ((Json) value).text(slots[0], (Object[]) slots[slots.length - 2]);
            } catch (IllegalArgumentException noJson) {
                throw new NoValue(noJson.getMessage());
            }
        }
        if (value instanceof int[]) {
            int[] ints = (int[]) value;
            ByteBuffer bytes = Protocol.littleEndian(SHAPE_WORDS * Long.BYTES + 4 * ints.length);
            bytes.putLong(Argument.INT).putLong(1).putLong(1).putLong(ints.length);
            bytes.asIntBuffer().put(ints);
            return bytes.array();
        }
        List<Object> parts = new ArrayList<>();
        if (!Json.spread(value, parts)) {
            parts.add(value);
            return encode(new long[] {0}, parts);
        }
        List<Object> items = new ArrayList<>();
        long[] shape = new long[3 + parts.size()];
        for (int row = 0; row < parts.size(); row++) {
            int before = items.size();
            if (!Json.spread(parts.get(row), items)) {
                return encode(new long[] {1, 1, parts.size()}, parts);
            }
            shape[3 + row] = items.size() - before;
        }
        shape[0] = 2;
        shape[1] = parts.size();
        shape[2] = Argument.RAGGED;
        return encode(parts.isEmpty() ? new long[] {1, 1, 0} : shape, items);
    }

    private static int baseOf(Object item) {
        if (item instanceof Boolean) {
            return Argument.BOOL;
        } else if (item instanceof CharSequence || item instanceof Character) {
            return Argument.STRING;
        } else if (item instanceof BigInteger && ((BigInteger) item).bitLength() >= Long.SIZE) {
            throw new NoValue();
        } else if (item instanceof Integer || item instanceof Long || item instanceof Short
                || item instanceof Byte || item instanceof BigInteger) {
            return Argument.LONG;
        } else if (item instanceof Number) {
            return Argument.DOUBLE;
        }
        throw new NoValue(item);
    }

    private static int commonBase(List<Object> items) {
        int base = Argument.NO_BASE;
        for (Object item : items) {
            int own = baseOf(item);
            boolean isNumber = own == Argument.LONG || own == Argument.DOUBLE;
            if (base == Argument.NO_BASE) {
                base = own;
            } else if (isNumber && (base == Argument.LONG || base == Argument.DOUBLE)) {
                base = Math.max(base, own);
            } else if (own != base) {
                throw new NoValue(items);
            }
        }
        return base;
    }

    /** `shape` starts with the rank. */
    private static byte[] encode(long[] shape, List<Object> items) {
        int base = commonBase(items);
        boolean areBytes = base == Argument.BOOL && shape[0] > 0;
        int size = areBytes ? 1 : base == Argument.STRING ? Integer.BYTES : Long.BYTES;
        int length = (1 + shape.length) * Long.BYTES + size * items.size();
        byte[][] texts = new byte[base == Argument.STRING ? items.size() : 0][];
        for (int i = 0; i < texts.length; i++) {
            texts[i] = items.get(i).toString().getBytes(StandardCharsets.UTF_8);
            length += texts[i].length;
        }
        ByteBuffer bytes = Protocol.littleEndian(length).putLong(base);
        for (long word : shape) {
            bytes.putLong(word);
        }
        for (int i = 0; i < items.size(); i++) {
            Object item = items.get(i);
            if (areBytes) {
                bytes.put((byte) ((Boolean) item ? 1 : 0));
            } else if (base == Argument.BOOL) {
                bytes.putLong((Boolean) item ? 1 : 0);
            } else if (base == Argument.STRING) {
                bytes.putInt(texts[i].length);
            } else if (base == Argument.DOUBLE) {
                bytes.putDouble(((Number) item).doubleValue());
            } else {
                bytes.putLong(((Number) item).longValue());
            }
        }
        for (byte[] text : texts) {
            bytes.put(text);
        }
        return bytes.array();
    }
}
