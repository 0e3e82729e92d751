package ordo.driver;

import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.lang.reflect.Type;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;

/** The worker's side of bench/worker/protocol.h. */
final class Protocol {
    static final int OP_LOAD = 1;
    static final int OP_TIME = 3;
    static final int OP_MEMORY = 4;
    static final int OP_COUNT = 5;
    static final int OP_TRACE = 7;

    static final int REPLY_OK = 0;
    static final int REPLY_NO_VALUE = 1;
    static final int REPLY_CRASH = 2;

    static final int CAUSE_EXIT = 5;
    private static final int CAUSE_EXCEPTION = 1;
    private static final int CAUSE_ASSERTION = 2;
    private static final int CAUSE_STACK = 3;
    private static final int CAUSE_MEMORY = 4;
    private static final int CAUSE_WIDE_NUMBER = 7;
    private static final int REPLY_WORDS = 4;

    static final class Case {
        Argument[] arguments;
        boolean hasAnswered;
        long lastAnswer; // the integer, or a hash

        /** The slots that Entry.call takes. */
        Object[] copy(Type[] types) {
            Object[] slots = new Object[arguments.length + 2];
            for (int i = 0; i < arguments.length; i++) {
                slots[i] = arguments[i].copy(types[i]);
            }
            slots[slots.length - 1] = Entry.INTEGER;
            return slots;
        }
    }

    private final DataInputStream requests;
    private final FileOutputStream replies;

    Protocol() throws IOException {
        requests = new DataInputStream(new BufferedInputStream(new FileInputStream("/dev/fd/3")));
        replies = new FileOutputStream("/dev/fd/4");
    }

    long readWord() throws IOException {
        return Long.reverseBytes(requests.readLong());
    }

    static ByteBuffer littleEndian(int length) {
        return ByteBuffer.allocate(length).order(ByteOrder.LITTLE_ENDIAN);
    }

    Case readCase() throws IOException {
        ByteBuffer bytes = littleEndian((int) readWord());
        requests.readFully(bytes.array());
        bytes.position(2 * Long.BYTES); // the answer's lengths are for C
        Case input = new Case();
        input.arguments = new Argument[(int) bytes.getLong()];
        for (int i = 0; i < input.arguments.length; i++) {
            input.arguments[i] = new Argument(bytes);
        }
        return input;
    }

    void reply(int status, int cause, long amount, byte[] body) throws IOException {
        ByteBuffer message = littleEndian(REPLY_WORDS * Long.BYTES + body.length);
        message.putLong(status).putLong(cause).putLong(amount).putLong(body.length);
        replies.write(message.put(body).array());
    }

    void reply(int status, int cause, long amount) throws IOException {
        reply(status, cause, amount, new byte[0]);
    }

    void replyOk(long amount, byte[] body) throws IOException {
        reply(REPLY_OK, 0, amount, body);
    }

    void replyNoValue(String shown) throws IOException {
        reply(REPLY_NO_VALUE, shown == null ? CAUSE_WIDE_NUMBER : 0, 0,
              shown == null ? new byte[0] : shown.getBytes(StandardCharsets.UTF_8));
    }

    void replyCrash(Throwable error, int line, String words) throws IOException {
        int cause = error instanceof StackOverflowError ? CAUSE_STACK
                : error instanceof OutOfMemoryError ? CAUSE_MEMORY
                : error instanceof AssertionError ? CAUSE_ASSERTION : CAUSE_EXCEPTION;
        reply(REPLY_CRASH, cause, line, words.getBytes(StandardCharsets.UTF_8));
    }
}
