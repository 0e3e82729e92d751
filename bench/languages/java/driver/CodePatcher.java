package ordo.driver;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.function.IntFunction;

/** Puts Profiler's calls into the Code attribute of a method. */
final class CodePatcher {
    /** The bytes of an instruction, by its opcode; switches and `wide` vary. */
    private static final String LENGTHS =
            "1111111111111111232332222211111111111111111111111111112222211111111111"
            + "1111111111111111111111111111111111111111111111111111111111111131111111"
            + "11111111111113333333333333333211111111333333355323113311143355";
    private static final int SIPUSH = 17;
    /** By the depth of a value on the stack, what puts a copy on top: dup, pop and their kin. */
    private static final byte[][] COPIES = {{89, 0, 0, 0}, {92, 87, 0, 0}, {93, 88, 91, 0}};
    static final int DEEPEST = COPIES.length;
    private static final int IINC = 132;
    private static final int IFEQ = 153;
    private static final int JSR = 168;
    private static final int TABLESWITCH = 170;
    private static final int LOOKUPSWITCH = 171;
    private static final int IRETURN = 172;
    private static final int RETURN = 177;
    private static final int INVOKEVIRTUAL = 182;
    private static final int INVOKESTATIC = 184;
    private static final int INVOKEINTERFACE = 185;
    private static final int WIDE = 196;
    private static final int IFNULL = 198;
    private static final int IFNONNULL = 199;
    /** What is put in is padded to fours with no-ops, so that switches stay aligned. */
    private static final int CALL_BYTES = 4;
    /** The stack's and the variables' sizes, and the code's length. */
    private static final int HEAD_BYTES = 8;

    private final String[] texts;
    private final int lineHook;
    private final int enterHook;
    private final int leaveHook;
    private IntFunction<Watch> watches = method -> null;
    private ByteBuffer code;
    private int[] lines;
    private int[] moved;

    CodePatcher(String[] texts, int lineHook, int enterHook, int leaveHook) {
        this.texts = texts;
        this.lineHook = lineHook;
        this.enterHook = enterHook;
        this.leaveHook = leaveHook;
    }

    /** Before a call, the hook gets what lies so deep on the stack. */
    static final class Watch {
        private final int hook;
        private final int depth;

        Watch(int hook, int depth) {
            this.hook = hook;
            this.depth = depth;
        }
    }

    void watchCalls(IntFunction<Watch> byMethod) {
        watches = byMethod;
    }

    private Watch watchAt(int at) {
        boolean calls = opcode(at) >= INVOKEVIRTUAL && opcode(at) <= INVOKEINTERFACE;
        return calls ? watches.apply(code.getChar(at + 1)) : null;
    }

    private int opcode(int at) {
        return code.get(at) & 0xFF;
    }

    private boolean returns(int at) {
        return opcode(at) >= IRETURN && opcode(at) <= RETURN;
    }

    private static int switchTable(int at) {
        return (at + 4) / 4 * 4;
    }

    private int next(int at) {
        int table = switchTable(at);
        switch (opcode(at)) {
            case TABLESWITCH:
                return table + 12 + 4 * (code.getInt(table + 8) - code.getInt(table + 4) + 1);
            case LOOKUPSWITCH:
                return table + 8 + 8 * code.getInt(table + 4);
            case WIDE:
                return at + (opcode(at + 1) == IINC ? 6 : 4);
            default:
                return at + LENGTHS.charAt(opcode(at)) - '0';
        }
    }

    private void readLines(ByteBuffer attributes) {
        for (int count = attributes.getChar(); count > 0; count--) {
            boolean isLineTable = texts[attributes.getChar()].equals("LineNumberTable");
            int length = attributes.getInt();
            int start = attributes.position();
            for (int at = start + 2; isLineTable && at < start + length; at += 4) {
                lines[attributes.getChar(at)] = Math.max(attributes.getShort(at + 2), 0);
            }
            attributes.position(start + length);
        }
    }

    private boolean jumps(int at) {
        int opcode = opcode(at);
        return opcode >= IFEQ && opcode <= JSR || opcode == IFNULL || opcode == IFNONNULL;
    }

    /** A loop that is written on one line has a single entry in the table, before its start. */
    private void markLoops() {
        for (int at = 0; at < code.limit(); at = next(at)) {
            if (jumps(at) && code.getShort(at + 1) < 0) {
                int start = at + code.getShort(at + 1);
                for (int before = start; before >= 0 && lines[start] == 0; before--) {
                    lines[start] = lines[before];
                }
            }
        }
    }

    /** Works out where a jump to each instruction will go, and gives the new length. */
    private int layOut() {
        int length = CALL_BYTES;
        for (int at = 0; at < code.limit(); at = next(at)) {
            moved[at] = length;
            length += (lines[at] > 0 ? 2 * CALL_BYTES : 0) + (returns(at) ? CALL_BYTES : 0);
            length += (watchAt(at) != null ? 2 * CALL_BYTES : 0) + next(at) - at;
        }
        moved[code.limit()] = length;
        return length;
    }

    private static void putCall(ByteBuffer out, int opcode, int operand) {
        out.put((byte) opcode).putShort((short) operand).put((byte) 0);
    }

    private void putInstruction(ByteBuffer out, int at) {
        int start = out.position();
        int from = start - HEAD_BYTES;
        int opcode = opcode(at);
        out.put(code.array(), at, next(at) - at);
        if (jumps(at)) {
            out.putShort(start + 1, (short) (moved[at + code.getShort(at + 1)] - from));
        } else if (opcode == TABLESWITCH || opcode == LOOKUPSWITCH) {
            int table = switchTable(at);
            int step = opcode == TABLESWITCH ? 4 : 8;
            for (int jump = table; jump < next(at); jump += jump == table ? 12 : step) {
                out.putInt(start + jump - at, moved[at + code.getInt(jump)] - from);
            }
        }
    }

    /** A method that would grow too long for its jumps stays as it is. */
    byte[] patch(byte[] attribute) {
        ByteBuffer in = ByteBuffer.wrap(attribute);
        int handlersAt = HEAD_BYTES + in.getInt(4);
        int handlers = in.getChar(handlersAt);
        code = ByteBuffer.wrap(Arrays.copyOfRange(attribute, HEAD_BYTES, handlersAt));
        lines = new int[code.limit()];
        moved = new int[code.limit() + 1];
        in.position(handlersAt + 2 + 8 * handlers);
        readLines(in);
        markLoops();
        int length = layOut();
        if (length > Short.MAX_VALUE) {
            return attribute;
        }
        ByteBuffer out = ByteBuffer.allocate(HEAD_BYTES + length + 2 + 8 * handlers + 2);
        out.putShort((short) (in.getChar(0) + 2)).putShort(in.getShort(2)).putInt(length);
        putCall(out, INVOKESTATIC, enterHook);
        for (int at = 0; at < code.limit(); at = next(at)) {
            if (lines[at] > 0) {
                Tracer.LINES.set(lines[at]);
                putCall(out, SIPUSH, lines[at]);
                putCall(out, INVOKESTATIC, lineHook);
            }
            if (returns(at)) {
                putCall(out, INVOKESTATIC, leaveHook);
            }
            Watch watch = watchAt(at);
            if (watch != null) {
                out.put(COPIES[watch.depth - 1]);
                putCall(out, INVOKESTATIC, watch.hook);
            }
            putInstruction(out, at);
        }
        in.position(handlersAt);
        out.putShort(in.getShort());
        for (int field = 0; field < 4 * handlers; field++) {
            int value = in.getChar();
            out.putShort((short) (field % 4 < 3 ? moved[value] : value));
        }
        return out.array();
    }
}
