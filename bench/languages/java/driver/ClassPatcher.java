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
    private static final String TAKES_OBJECT = "(Ljava/lang/Object;)V";
    private static final String CONTAINERS = ".*(Queue|Set|Map)";
    private static final String REACHING_METHODS =
            "add|offer|remove|(poll|put|get|contains|floor|ceiling|lower|higher).*";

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

    /** The hook that is to see the method's container, or null. */
    private CodePatcher.Watch watchOf(int method, int sortHook, int bisectHook, int reachHook) {
        int member = links[links[method] & 0xFFFF];
        String owner = texts[links[links[method] >>> Character.SIZE] >>> Character.SIZE];
        String name = texts[member >>> Character.SIZE];
        String type = texts[member & 0xFFFF];
        if (!owner.startsWith("java/util/")) {
            return null;
        }
        int slots = type.substring(1, type.indexOf(')')).replaceAll("\\[*L[^;]*;|\\[+.", "L")
                        .replaceAll("[JD]", "..").length();
        boolean isStatic = owner.endsWith("/Arrays") || owner.endsWith("/Collections");
        int depth = isStatic ? slots : slots + 1;
        int hook = name.equals("sort") && !type.contains("II") ? sortHook
                   : name.equals("binarySearch") ? bisectHook
                   : !isStatic && name.matches(REACHING_METHODS) && owner.matches(CONTAINERS)
                   ? reachHook : 0;
        return hook > 0 && depth <= CodePatcher.DEEPEST ? new CodePatcher.Watch(hook, depth) : null;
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
        if (Tracer.IS_ON) {
            int sort = addHook("sort", TAKES_OBJECT);
            int bisect = addHook("bisect", TAKES_OBJECT);
            int reach = addHook("reach", TAKES_OBJECT);
            patcher.watchCalls(method -> watchOf(method, sort, bisect, reach));
        }
        out.write(take(6));
        out.write(take(2 * copyShort()));
        copyMembers(patcher);
        copyMembers(patcher);
        out.write(take(in.remaining()));
        return ByteBuffer.wrap(bytes.toByteArray()).putShort(8, (short) constantCount).array();
    }
}
