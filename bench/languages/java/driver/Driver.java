package ordo.driver;

import java.io.ByteArrayOutputStream;
import java.io.EOFException;
import java.io.File;
import java.io.IOException;
import java.lang.management.GarbageCollectorMXBean;
import java.lang.management.ManagementFactory;
import java.lang.reflect.Type;
import java.util.Arrays;

import com.sun.management.ThreadMXBean;

/** Serves a user's Java file to ordo. Arguments: the classes' folder and the entry. */
public final class Driver {
    /** Callgrind drops its counts at getTotalSpace's statvfs(), and dumps at canRead's access(). */
    private static final File MARKER = new File("/");
    private static final long GARBAGE_BEFORE_COLLECTING = 256L << 20;
    private static final long REPEATED_BELOW_NANOSECONDS = 1_000_000_000L;

    private final Protocol protocol = new Protocol();
    private final Program program;
    private Protocol.Case[] pool;
    private Program.Instance lasting;
    private Program.Instance linked;
    private StaticState initialState;
    private Type[] types;

    private Driver(Program program) throws IOException {
        this.program = program;
    }

    private void load(int count) throws IOException {
        pool = new Protocol.Case[count];
        for (int i = 0; i < count; i++) {
            pool[i] = protocol.readCase();
        }
        protocol.replyOk(0, new byte[0]);
    }

    private Object[] copy(Protocol.Case input, Entry entry) {
        types = types == null ? entry.parameterTypes() : types;
        Object[] slots = input.copy(types);
        entry.link(slots);
        return slots;
    }

    private void timedCall(Protocol.Case input) throws Throwable {
        Entry entry = program.new Instance().entry;
        Object[] arguments = copy(input, entry);
        long start = System.nanoTime();
        long answer = entry.call(arguments);
        long nanoseconds = System.nanoTime() - start;
        protocol.replyOk(nanoseconds, Answer.encode(arguments, answer));
    }

    private void timeBatches(int first, int size, long count) throws Throwable {
        if (lasting == null) {
            lasting = program.new Instance();
        }
        Object[][] batch = new Object[size][];
        long[] answers = new long[size];
        long nanoseconds = 0;
        ByteArrayOutputStream body = new ByteArrayOutputStream();
        for (long begin = first; begin < first + size * count; begin += size) {
            for (int call = 0; call < size; call++) {
                batch[call] = copy(pool[(int) ((begin + call) % pool.length)], lasting.entry);
            }
            nanoseconds += timeBatch(lasting.entry, batch, answers);
            for (int call = 0; call < size; call++) {
                note((int) ((begin + call) % pool.length), batch[call], answers[call], body);
            }
        }
        protocol.replyOk(nanoseconds, body.toByteArray());
    }

    /** Adds the answer to the body, unless it is the last one sent for that case. */
    private void note(int index, Object[] slots, long returned, ByteArrayOutputStream body)
            throws IOException {
        Protocol.Case input = pool[index];
        boolean isInteger = slots[slots.length - 1] == Entry.INTEGER;
        byte[] encoded = isInteger ? null : Answer.encode(slots, returned);
        long mark = isInteger ? returned : Arrays.hashCode(encoded);
        if (!input.hasAnswered || input.lastAnswer != mark) {
            body.write(Protocol.littleEndian(Long.BYTES).putLong(index).array());
            body.write(isInteger ? Answer.encode(slots, returned) : encoded);
        }
        input.hasAnswered = true;
        input.lastAnswer = mark;
    }

    private static long timeBatch(Entry entry, Object[][] batch, long[] answers) throws Throwable {
        long start = System.nanoTime();
        for (int call = 0; call < batch.length; call++) {
            answers[call] = entry.call(batch[call]);
        }
        return System.nanoTime() - start;
    }

    /** The classes of the last such call where their state can be put back, else new ones. */
    private Entry linkedEntry() throws ReflectiveOperationException {
        if (initialState == null || !initialState.restore()) {
            linked = program.new Instance();
            initialState = initialState == null ? new StaticState(linked.classes) : initialState;
        }
        return linked.entry;
    }

    private void countedCall(Protocol.Case input) throws Throwable {
        // The first run of any code loads and links what it uses, which no count should hold.
        if (linked == null) {
            MARKER.getTotalSpace();
            MARKER.canRead();
            Entry first = linkedEntry();
            first.call(copy(input, first));
        }
        Runtime heap = Runtime.getRuntime();
        if (heap.totalMemory() - heap.freeMemory() > GARBAGE_BEFORE_COLLECTING) {
            System.gc();
        }
        Entry entry = linkedEntry();
        Object[] arguments = copy(input, entry);
        if (Profiler.IS_ON) {
            Profiler.start();
            long profiled = entry.call(arguments);
            Profiler.stop();
            protocol.replyOk(0, Answer.encode(arguments, profiled));
            return;
        }
        MARKER.getTotalSpace();
        long answer = entry.call(arguments);
        MARKER.canRead();
        boolean isInteger = arguments[arguments.length - 1] == Entry.INTEGER;
        protocol.replyOk(0, isInteger ? Answer.encode(arguments, answer) : new byte[0]);
    }

    private void tracedCalls(int first, int count, long mostSteps) throws Throwable {
        for (int index = first; index < first + count; index++) {
            Entry entry = linkedEntry();
            Object[] arguments = copy(pool[index], entry);
            Tracer.start(mostSteps);
            try {
                entry.call(arguments);
                Tracer.finish(false);
            } catch (Throwable error) {
                Tracer.finish(true);
            }
        }
        Tracer.reply(protocol, count, 0);
    }

    private static long collections() {
        long count = 0;
        for (GarbageCollectorMXBean collector : ManagementFactory.getGarbageCollectorMXBeans()) {
            count += collector.getCollectionCount();
        }
        return count;
    }

    /** Until a collection runs, all that a call has allocated is in use at once: its peak. */
    private void measuredCall(Protocol.Case input, boolean mayRepeat) throws Throwable {
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        @SuppressWarnings("deprecation") // its successor came with Java 19
        long thread = Thread.currentThread().getId();
        Entry entry = linkedEntry();
        Object[] arguments = copy(input, entry);
        System.gc();
        long collected = collections();
        long start = System.nanoTime();
        long before = threads.getThreadAllocatedBytes(thread);
        long answer = entry.call(arguments);
        long bytes = threads.getThreadAllocatedBytes(thread) - before;
        if (mayRepeat && System.nanoTime() - start < REPEATED_BELOW_NANOSECONDS) {
            measuredCall(input, false); // without what loading classes took
        } else {
            long peak = collections() == collected ? bytes : -1;
            protocol.replyOk(peak, Answer.encode(arguments, answer));
        }
    }

    private void serve(long operation, int a, int b, long c) throws IOException {
        try {
            if (operation == Protocol.OP_LOAD) {
                load(a);
            } else if (operation == Protocol.OP_TIME) {
                timeBatches(a, b, c);
            } else if (operation == Protocol.OP_COUNT) {
                countedCall(pool[a]);
            } else if (operation == Protocol.OP_TRACE) {
                tracedCalls(a, b, c);
            } else if (operation == Protocol.OP_MEMORY) {
                measuredCall(pool[a], true);
            } else {
                for (int index = a; index < a + b; index++) {
                    timedCall(pool[index]);
                }
            }
        } catch (Answer.NoValue error) {
            protocol.replyNoValue(error.getMessage());
        } catch (Throwable error) {
            // Static fields may hold all the memory there is.
            lasting = null;
            linked = null;
            initialState = null;
            program.report(error, protocol);
        }
    }

    public static void main(String[] arguments) throws IOException {
        Driver driver = new Driver(new Program(arguments[0], arguments[1]));
        Protocol protocol = driver.protocol;
        protocol.replyOk(0, new byte[0]);
        try {
            while (true) {
                driver.serve(protocol.readWord(), (int) protocol.readWord(),
                             (int) protocol.readWord(), protocol.readWord());
            }
        } catch (EOFException end) {
            Runtime.getRuntime().halt(0);
        }
    }
}
