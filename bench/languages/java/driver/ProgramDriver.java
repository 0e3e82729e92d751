package ordo.driver;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.EOFException;
import java.io.File;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;

/**
 * Runs a user's Java program (bench/program/runner.h). Its arguments are Driver's.
 * Java cannot fork, so each run gets new classes, streams and threads in this process.
 */
public final class ProgramDriver extends ThreadGroup implements Runnable {
    /** Callgrind drops its counts at getTotalSpace's statvfs(), and dumps at canRead's access(). */
    private static final File MARKER = new File("/");
    private static final long GARBAGE_BEFORE_COLLECTING = 256L << 20;
    private static final int OUTPUT_BUFFER_BYTES = 128;
    private static final long UNWINDING_MILLISECONDS = 300;
    private static final long COUNTED_UNWINDING_MILLISECONDS = 10_000;

    private static ProgramDriver current;

    private final boolean isCounted;
    private final Method entry;
    private volatile boolean isOver;
    private long nanoseconds;
    private int status;
    private Throwable failure;

    private ProgramDriver(Method entry, boolean isCounted) {
        super("program");
        this.entry = entry;
        this.isCounted = isCounted;
    }

    /** The build puts this in the place of System.exit. */
    public static void exit(int status) {
        current.finish(status, null);
        throw new Error("System.exit");
    }

    private synchronized void finish(int exitStatus, Throwable thrown) {
        if (isOver) {
            return;
        }
        System.out.flush();
        nanoseconds = System.nanoTime() - nanoseconds;
        if (Profiler.IS_ON) {
            Profiler.stop();
        } else if (isCounted) {
            MARKER.canRead();
        }
        status = exitStatus;
        failure = thrown;
        isOver = true;
        notifyAll();
    }

    @Override
    public void uncaughtException(Thread thread, Throwable thrown) {
        finish(0, thrown instanceof ExceptionInInitializerError ? thrown.getCause() : thrown);
    }

    /** Another thread that would keep a virtual machine running, or null. */
    private Thread otherThread() {
        Thread[] threads = new Thread[activeCount() + 1];
        for (int i = enumerate(threads) - 1; i >= 0; i--) {
            if (threads[i] != Thread.currentThread() && !threads[i].isDaemon()) {
                return threads[i];
            }
        }
        return null;
    }

    private void callMain() throws ReflectiveOperationException {
        Object instance = null;
        if (!Modifier.isStatic(entry.getModifiers())) {
            Constructor<?> constructor = entry.getDeclaringClass().getDeclaredConstructor();
            constructor.setAccessible(true);
            instance = constructor.newInstance();
        }
        entry.invoke(instance, Arrays.copyOf(new Object[] {new String[0]},
                                             entry.getParameterCount()));
    }

    @Override
    public void run() {
        if (Profiler.IS_ON) {
            Profiler.start();
        } else if (isCounted) {
            MARKER.getTotalSpace();
        }
        nanoseconds = System.nanoTime();
        try {
            callMain();
            for (Thread other = otherThread(); other != null; other = otherThread()) {
                other.join();
            }
            finish(0, null);
        } catch (InvocationTargetException error) {
            finish(0, error.getCause());
        } catch (ReflectiveOperationException | InterruptedException error) {
            finish(0, error);
        }
    }

    /** Closing them leaves the descriptors open for the next run. */
    private void openStreams() {
        System.setIn(new BufferedInputStream(new FileInputStream(FileDescriptor.in) {
            @Override
            public void close() {
            }
        }));
        FileOutputStream output = new FileOutputStream(FileDescriptor.out) {
            @Override
            public void write(byte[] bytes, int offset, int length) throws IOException {
                if (!isOver) {
                    super.write(bytes, offset, length);
                }
            }

            @Override
            public void close() {
            }
        };
        System.setOut(new PrintStream(new BufferedOutputStream(output, OUTPUT_BUFFER_BYTES), true));
    }

    /** Whether this process is fit for another run. */
    private boolean perform() throws InterruptedException {
        current = this;
        openStreams();
        synchronized (this) {
            new Thread(this, this, "main").start();
            while (!isOver) {
                wait();
            }
        }
        Thread[] threads = new Thread[activeCount() + 1];
        for (int i = enumerate(threads) - 1; i >= 0; i--) {
            threads[i].join(isCounted ? COUNTED_UNWINDING_MILLISECONDS : UNWINDING_MILLISECONDS);
        }
        return activeCount() == 0 && FileDescriptor.in.valid() && FileDescriptor.out.valid();
    }

    /** 0 for no main. Since Java 25 it need not be static, nor take arguments. */
    private static int rankAsMain(Method method) {
        boolean takesArguments =
                Arrays.equals(method.getParameterTypes(), new Class<?>[] {String[].class});
        if (!method.getName().equals("main") || !takesArguments && method.getParameterCount() > 0) {
            return 0;
        }
        return 1 + (method.getDeclaringClass().getSimpleName().equals("Main") ? 1 : 0)
                + (Modifier.isStatic(method.getModifiers()) ? 2 : 0) + (takesArguments ? 4 : 0);
    }

    /** Loading the classes runs none of their code. */
    private static Method findMain(Program program) throws ReflectiveOperationException {
        Method found = null;
        for (Class<?> each : program.loadUninitialised()) {
            for (Method method : each.getDeclaredMethods()) {
                if (rankAsMain(method) > (found == null ? 0 : rankAsMain(found))) {
                    found = method;
                }
            }
        }
        if (found == null) {
            throw new NoSuchMethodException("static void main(String[] args)");
        }
        found.setAccessible(true);
        return found;
    }

    private static void serve(Protocol protocol, Program program, long operation)
            throws IOException, ReflectiveOperationException, InterruptedException {
        Runtime heap = Runtime.getRuntime();
        if (heap.totalMemory() - heap.freeMemory() > GARBAGE_BEFORE_COLLECTING) {
            System.gc();
        }
        ProgramDriver run = new ProgramDriver(findMain(program), operation == Protocol.OP_COUNT);
        boolean isFit = run.perform();
        current = null;
        if (Tracer.IS_ON) {
            Tracer.finish(run.failure != null || run.status != 0);
            Tracer.reply(protocol, 1, isFit ? 0 : Protocol.CAUSE_EXIT);
        } else if (run.failure != null) {
            program.report(run.failure, protocol);
        } else if (run.status != 0) {
            protocol.reply(Protocol.REPLY_CRASH, 0, (run.status & 0xFF) << 8);
        } else {
            protocol.reply(Protocol.REPLY_OK, isFit ? 0 : Protocol.CAUSE_EXIT,
                           operation == Protocol.OP_MEMORY ? -1 : run.nanoseconds);
        }
    }

    public static void main(String[] arguments) throws Exception {
        Protocol protocol = new Protocol();
        Program program = new Program(arguments[0], arguments[1]);
        protocol.reply(Protocol.REPLY_OK, 0, 0);
        try {
            while (true) {
                long operation = protocol.readWord();
                protocol.readWord();
                long count = protocol.readWord();
                Tracer.start(protocol.readWord());
                if (operation == Protocol.OP_LOAD) {
                    protocol.reply(Protocol.REPLY_OK, 0, 0);
                } else if (operation == Protocol.OP_TRACE && count == 0) {
                    Tracer.reply(protocol, 0, 0);
                } else {
                    serve(protocol, program, operation);
                }
            }
        } catch (EOFException end) {
            Runtime.getRuntime().halt(0);
        }
    }
}
