package versus_;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.File;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.LinkOption;

/** Runs one solution on many inputs in one JVM; batch.rs has the framing. */
public final class Batch {
    /** The folder that the solution was built in. */
    static final String HOME = System.getProperty("versus.home");

    private static final Input INPUT = new Input();
    private static volatile Run run;

    private Batch() {}

    public static void main(String[] arguments) throws Exception {
        DataInputStream in = new DataInputStream(new BufferedInputStream(System.in));
        OutputStream out = new BufferedOutputStream(new FileOutputStream(FileDescriptor.out));
        for (byte[] input = readFrame(in); input != null; input = readFrame(in)) {
            writeFrame(out, run(arguments[0], input));
            out.flush();
        }
        Runtime.getRuntime().halt(0);
    }

    /** What the class prints for an input, or null if it crashes. */
    static byte[] run(String mainClass, byte[] input) throws Exception {
        INPUT.load(input);
        run = new Run(mainClass);
        byte[] output = run.finish();
        empty(new File("."));
        return output;
    }

    private static void empty(File folder) throws IOException {
        for (File left : folder.listFiles()) {
            if (Files.isDirectory(left.toPath(), LinkOption.NOFOLLOW_LINKS)) {
                empty(left);
            }
            Files.delete(left.toPath());
        }
    }

    /** Null at the end. */
    static byte[] readFrame(DataInputStream in) throws IOException {
        int length = 0;
        for (int digit = in.read(); digit != '\n'; digit = in.read()) {
            if (digit < 0) {
                return null;
            }
            length = length * 10 + digit - '0';
        }
        byte[] text = new byte[length];
        in.readFully(text);
        return text;
    }

    static void writeFrame(OutputStream out, byte[] text) throws IOException {
        out.write(Integer.toString(text == null ? -1 : text.length).getBytes("UTF-8"));
        out.write('\n');
        out.write(text == null ? new byte[0] : text);
    }

    /** Stands in for System.exit, which would end all the runs. */
    public static void exit(int status) {
        run.end(status == 0);
        throw new Error("System.exit");
    }

    /** One stream for every run, since java.lang.IO keeps the first it sees. */
    private static final class Input extends ByteArrayInputStream {
        Input() {
            super(new byte[0]);
        }

        synchronized void load(byte[] bytes) {
            buf = bytes;
            pos = 0;
            count = bytes.length;
        }
    }

    private static final class Run implements Thread.UncaughtExceptionHandler {
        private final ByteArrayOutputStream printed = new ByteArrayOutputStream();
        private final String mainClass;
        private boolean ended;
        private byte[] output;

        Run(String mainClass) {
            this.mainClass = mainClass;
        }

        /** What it printed, or null if it crashed. */
        byte[] finish() throws Exception {
            System.setIn(INPUT);
            System.setOut(new PrintStream(new BufferedOutputStream(printed), true, "UTF-8"));
            Thread.setDefaultUncaughtExceptionHandler(this);
            callMain();
            Thread[] running = new Thread[2];
            while (Thread.enumerate(running) > 1) {
                running[running[0] == Thread.currentThread() ? 1 : 0].join();
            }
            end(true);
            return output;
        }

        /** Nothing that is flushed after an exit counts, as in a real one. */
        synchronized void end(boolean well) {
            if (!ended && well) {
                output = printed.toByteArray();
            }
            ended = true;
        }

        @Override
        public void uncaughtException(Thread thread, Throwable error) {
            end(false);
        }

        private void callMain() {
            try {
                Class<?> solution = Loader.fresh(mainClass);
                Method main;
                try {
                    main = solution.getDeclaredMethod("main", String[].class);
                } catch (NoSuchMethodException withoutArguments) {
                    main = solution.getDeclaredMethod("main");
                }
                Object self = null;
                if (!Modifier.isStatic(main.getModifiers())) {
                    Constructor<?> constructor = solution.getDeclaredConstructor();
                    constructor.setAccessible(true);
                    self = constructor.newInstance();
                }
                main.setAccessible(true);
                Object[] arguments = {new String[0]};
                main.invoke(self, main.getParameterCount() == 0 ? new Object[0] : arguments);
            } catch (ReflectiveOperationException | LinkageError error) {
                end(false);
            }
        }
    }
}
