package ordo.driver;

import java.io.DataInputStream;
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** The user's compiled classes. Each load defines them anew, with static fields of their own. */
final class Program {
    private static final String SUFFIX = ".class";
    private static final int MAX_SHOWN = 200;

    private final Map<String, byte[]> bytecode = new TreeMap<>();
    private final String entryName;
    private Throwable initialiserError;

    private class Loader extends ClassLoader {
        Loader() {
            super(Program.class.getClassLoader());
        }

        @Override
        protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
            byte[] code = bytecode.get(name);
            if (code == null) {
                return super.loadClass(name, resolve);
            }
            Class<?> loaded = findLoadedClass(name);
            return loaded != null ? loaded : defineClass(name, code, 0, code.length);
        }
    }

    /** One load of the classes. */
    final class Instance extends Loader {
        final List<Class<?>> classes = new ArrayList<>();
        final Entry entry;

        /** Runs the static initialisers too, so that no call is charged for them. */
        Instance() throws ReflectiveOperationException {
            for (String name : bytecode.keySet()) {
                try {
                    classes.add(Class.forName(name, true, this));
                } catch (ExceptionInInitializerError | NoClassDefFoundError error) {
                    // It may be a test harness that reads input, which the call never uses.
                    initialiserError = initialiserError == null ? error : initialiserError;
                }
            }
            entry = (Entry) loadClass(entryName).getConstructor().newInstance();
        }
    }

    Program(String folder, String entryName) throws IOException {
        this.entryName = entryName;
        readClasses(new File(folder), "");
    }

    /** One load of the classes, of which no code has run. */
    List<Class<?>> loadUninitialised() throws ClassNotFoundException {
        Loader loader = new Loader();
        List<Class<?>> classes = new ArrayList<>();
        for (String name : bytecode.keySet()) {
            classes.add(Class.forName(name, false, loader));
        }
        return classes;
    }

    private void readClasses(File folder, String prefix) throws IOException {
        for (File file : folder.listFiles()) {
            String name = prefix + file.getName();
            if (name.endsWith(SUFFIX)) {
                byte[] code = new byte[(int) file.length()];
                try (DataInputStream stream = new DataInputStream(new FileInputStream(file))) {
                    stream.readFully(code);
                }
                String className = name.substring(0, name.length() - SUFFIX.length());
                boolean isPatched =
                        (Profiler.IS_ON || Tracer.IS_ON) && !className.startsWith(entryName);
                bytecode.put(className, isPatched ? ClassPatcher.patch(code) : code);
            } else if (file.isDirectory() && !name.matches("ordo\\.driver|javafx")) {
                readClasses(file, name + ".");
            }
        }
    }

    /** Sends its words, such as "ArithmeticException: / by zero", and the user's line. */
    void report(Throwable thrown, Protocol protocol) throws IOException {
        Throwable error = thrown;
        if (error instanceof NoClassDefFoundError && initialiserError != null) {
            error = initialiserError.getCause() != null ? initialiserError.getCause() : error;
        }
        String message = error.getMessage() == null ? "" : ": " + error.getMessage();
        String name = error.getClass().getSimpleName();
        int line = 0;
        for (StackTraceElement frame : error.getStackTrace()) {
            String owner = frame.getClassName();
            if (line == 0 && bytecode.containsKey(owner) && !owner.startsWith(entryName)) {
                line = frame.getLineNumber();
            }
        }
        protocol.replyCrash(thrown, line, (name.isEmpty() ? error.getClass().getName() : name)
                + message.substring(0, Math.min(message.length(), MAX_SHOWN)));
    }
}
