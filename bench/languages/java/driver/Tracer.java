package ordo.driver;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.lang.reflect.Array;
import java.nio.ByteBuffer;
import java.util.BitSet;
import java.util.Collection;

/** Counts the runs of each line for OP_TRACE (bench/worker/protocol.h), from patched classes. */
public final class Tracer {
    static final boolean IS_ON = System.getenv("ORDO_TRACE") != null;
    /** The patched lines, but for those that run when a function's classes are loaded. */
    static final BitSet LINES = new BitSet();

    private static final int RETURNED = 0;
    private static final int STOPPED = 1;
    private static final int FAILED = 2;
    private static final int SORTS = 0x7FFF0000;
    private static final Error OUT_OF_STEPS = new Error("out of steps");
    private static final ByteArrayOutputStream TRACES = new ByteArrayOutputStream();
    private static int[] runs;
    private static int sorted;
    private static long stepsLeft;

    private Tracer() {
    }

    public static void line(int line) {
        int[] counts = runs;
        if (counts == null) {
            LINES.clear(line);
        } else if (--stepsLeft < 0) {
            throw OUT_OF_STEPS;
        } else if (line < counts.length) {
            counts[line]++;
        }
    }

    /** Called with the array or list that is about to be sorted. */
    public static void sort(Object items) {
        int count = items instanceof Collection ? ((Collection<?>) items).size()
                    : items != null && items.getClass().isArray() ? Array.getLength(items) : 0;
        sorted += count > 1 ? (int) (count * Math.log(count) / Math.log(2)) : 0;
    }

    public static void enter() {
    }

    public static void leave() {
    }

    static void start(long mostSteps) {
        stepsLeft = mostSteps;
        sorted = 0;
        runs = new int[LINES.length()];
    }

    private static void addTrace(int end, int[] counts, int least) {
        ByteBuffer trace = Protocol.littleEndian(2 * Integer.BYTES * (2 + LINES.cardinality()));
        trace.putInt(end).putInt(0);
        for (int line = LINES.nextSetBit(0); line >= 0; line = LINES.nextSetBit(line + 1)) {
            if (counts[line] >= least) {
                trace.putInt(line).putInt(counts[line]);
            }
        }
        if (sorted > 0) {
            trace.putInt(SORTS).putInt(sorted);
        }
        trace.putInt(Integer.BYTES, trace.position() / (2 * Integer.BYTES) - 1);
        TRACES.write(trace.array(), 0, trace.position());
    }

    static void finish(boolean hasFailed) {
        int[] counts = runs == null ? new int[LINES.length()] : runs;
        runs = null;
        addTrace(stepsLeft < 0 ? STOPPED : hasFailed ? FAILED : RETURNED, counts, 1);
        stepsLeft = 0;
    }

    /** Sends the traces that were finished, or where none was asked for, all the lines. */
    static void reply(Protocol protocol, int count, int cause) throws IOException {
        if (count == 0) {
            addTrace(RETURNED, new int[LINES.length()], 0);
        }
        protocol.reply(Protocol.REPLY_OK, cause, count, TRACES.toByteArray());
        TRACES.reset();
    }
}
