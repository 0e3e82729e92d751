package ordo.driver;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.lang.reflect.Array;
import java.nio.ByteBuffer;
import java.util.BitSet;
import java.util.Collection;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.TreeMap;
import java.util.TreeSet;

/** Counts the runs of each line for OP_TRACE (bench/worker/protocol.h), from patched classes. */
public final class Tracer {
    static final boolean IS_ON = System.getenv("ORDO_TRACE") != null;
    /** The patched lines, but for those that run when a function's classes are loaded. */
    static final BitSet LINES = new BitSet();

    private static final int RETURNED = 0;
    private static final int STOPPED = 1;
    private static final int FAILED = 2;
    /** What is added to a line in the key of its own runs, its sorts and its ordered steps. */
    private static final int[] KINDS = {0, 0x40000000, 0x20000000};
    private static final int OWN = 0;
    private static final int SORTING = 1;
    private static final int ORDERING = 2;
    private static final Error OUT_OF_STEPS = new Error("out of steps");
    private static final ByteArrayOutputStream TRACES = new ByteArrayOutputStream();
    private static int[][] runs;
    private static int lastLine;
    private static long stepsLeft;

    private Tracer() {
    }

    public static void line(int line) {
        if (runs == null) {
            LINES.clear(line);
        } else if (--stepsLeft < 0) {
            throw OUT_OF_STEPS;
        }
        lastLine = line;
        add(OWN, 1);
    }

    private static void add(int kind, int count) {
        int[][] counts = runs;
        if (counts != null && lastLine < counts[kind].length) {
            counts[kind][lastLine] += count;
        }
    }

    private static int sizeOf(Object items) {
        return items instanceof Collection ? ((Collection<?>) items).size()
               : items instanceof Map ? ((Map<?, ?>) items).size()
               : items != null && items.getClass().isArray() ? Array.getLength(items) : 0;
    }

    /** Called with the array or list that is about to be sorted. */
    public static void sort(Object items) {
        int count = sizeOf(items);
        add(SORTING, count > 1 ? (int) (count * Math.log(count) / Math.log(2)) : 0);
    }

    /** Called with the array or list that is about to be bisected. */
    public static void bisect(Object items) {
        add(ORDERING, Integer.SIZE - Integer.numberOfLeadingZeros(sizeOf(items)));
    }

    /** Called with a container that is about to take, find or give up an item. */
    public static void reach(Object items) {
        if (items instanceof PriorityQueue || items instanceof TreeSet
            || items instanceof TreeMap) {
            bisect(items);
        }
    }

    public static void enter() {
    }

    public static void leave() {
    }

    static void start(long mostSteps) {
        stepsLeft = mostSteps;
        runs = noRuns();
    }

    private static int[][] noRuns() {
        return new int[KINDS.length][LINES.length()];
    }

    private static void addTrace(int end, int[][] counts, int least) {
        ByteBuffer trace = Protocol.littleEndian(
            2 * Integer.BYTES * (1 + KINDS.length * LINES.cardinality()));
        trace.putInt(end).putInt(0);
        for (int line = LINES.nextSetBit(0); line >= 0; line = LINES.nextSetBit(line + 1)) {
            for (int kind = 0; kind < KINDS.length; kind++) {
                if (counts[kind][line] >= (kind == OWN ? least : 1)) {
                    trace.putInt(KINDS[kind] | line).putInt(counts[kind][line]);
                }
            }
        }
        trace.putInt(Integer.BYTES, trace.position() / (2 * Integer.BYTES) - 1);
        TRACES.write(trace.array(), 0, trace.position());
    }

    static void finish(boolean hasFailed) {
        int[][] counts = runs == null ? noRuns() : runs;
        runs = null;
        addTrace(stepsLeft < 0 ? STOPPED : hasFailed ? FAILED : RETURNED, counts, 1);
        stepsLeft = 0;
    }

    /** Sends the traces that were finished, or where none was asked for, all the lines. */
    static void reply(Protocol protocol, int count, int cause) throws IOException {
        if (count == 0) {
            addTrace(RETURNED, noRuns(), 0);
        }
        protocol.reply(Protocol.REPLY_OK, cause, count, TRACES.toByteArray());
        TRACES.reset();
    }
}
