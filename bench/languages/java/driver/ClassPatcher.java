package ordo.driver;

import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/**
 * Puts calls of Profiler or Tracer into a class file: at each line, and at a method's two ends.
 * Flight Recorder takes no sample within an array copy, and so would miss ArrayList.remove(0).
 * The result has no stack maps, and loads only with verification off.
 */
final class ClassPatcher {
    private static final int UTF8 = 1;
    private static final int LONG = 5;
    private static final int DOUBLE = 6;
    private static final int CLASS = 7;
    private static final int METHOD = 10;
    private static final int NAME_AND_TYPE = 12;
    /** The bytes of a constant after its tag, by that tag. */
    private static final String CONSTANT_BYTES = "000448822444400324422";

    private final ByteBuffer in;
    private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    private final DataOutputStream out = new DataOutputStream(bytes);
    private String[] texts;
    /** The two places that a constant refers to, where it does. */
    private int[] links;
    private int constantCount;

    private ClassPatcher(byte[] code) {
        in = ByteBuffer.wrap(code);
    }

    static byte[] patch(byte[] code) throws IOException {
        return new ClassPatcher(code).patchClass();
    }

    private byte[] take(int length) {
        byte[] taken = new byte[length];
        in.get(taken);
        return taken;
    }

    private int copyShort() throws IOException {
        int value = in.getChar();
        out.writeShort(value);
        return value;
    }

    private void copyConstants() throws IOException {
        constantCount = copyShort();
        texts = new String[constantCount];
        links = new int[constantCount];
        for (int i = 1; i < constantCount; i++) {
            int tag = in.get();
            out.write(tag);
            byte[] body = take(tag == UTF8 ? copyShort() : CONSTANT_BYTES.charAt(tag) - '0');
            out.write(body);
            texts[i] = tag == UTF8 ? new String(body, StandardCharsets.ISO_8859_1) : "";
            links[i] = tag >= CLASS && tag <= NAME_AND_TYPE
                       ? ByteBuffer.wrap(Arrays.copyOf(body, Integer.BYTES)).getInt() : 0;
            i += tag == LONG || tag == DOUBLE ? 1 : 0;
        }
    }

    /** For a method that sorts a whole array or list, how deep that lies on the stack; else 0. */
    private int depthOfSorted(int method) {
        int member = links[links[method] & 0xFFFF];
        String owner = texts[links[links[method] >>> Character.SIZE] >>> Character.SIZE];
        String type = texts[member & 0xFFFF];
        if (!Tracer.IS_ON || !texts[member >>> Character.SIZE].equals("sort")
            || !owner.startsWith("java/util/") || type.contains("II")) {
            return 0;
        }
        return type.contains("Comparator") ? 2 : 1;
    }

    private int addText(String text) throws IOException {
        out.write(UTF8);
        out.writeUTF(text);
        return constantCount++;
    }

    private int addConstant(int tag, int... parts) throws IOException {
        out.write(tag);
        for (int part : parts) {
            out.writeShort(part);
        }
        return constantCount++;
    }

    private int addHook(String name, String type) throws IOException {
        String hooks = Tracer.IS_ON ? "ordo/driver/Tracer" : "ordo/driver/Profiler";
        int owner = addConstant(CLASS, addText(hooks));
        return addConstant(METHOD, owner, addConstant(NAME_AND_TYPE, addText(name), addText(type)));
    }

    /** The fields, or the methods. */
    private void copyMembers(CodePatcher patcher) throws IOException {
        for (int members = copyShort(); members > 0; members--) {
            out.write(take(6));
            for (int attributes = copyShort(); attributes > 0; attributes--) {
                String name = texts[copyShort()];
                byte[] body = take(in.getInt());
                body = name.equals("Code") ? patcher.patch(body) : body;
                out.writeInt(body.length);
                out.write(body);
            }
        }
    }

    private byte[] patchClass() throws IOException {
        out.write(take(8));
        copyConstants();
        CodePatcher patcher = new CodePatcher(texts, addHook("line", "(I)V"),
                                              addHook("enter", "()V"), addHook("leave", "()V"));
        patcher.countSorts(addHook("sort", "(Ljava/lang/Object;)V"), this::depthOfSorted);
        out.write(take(6));
        out.write(take(2 * copyShort()));
        copyMembers(patcher);
        copyMembers(patcher);
        out.write(take(in.remaining()));
        return ByteBuffer.wrap(bytes.toByteArray()).putShort(8, (short) constantCount).array();
    }
}
