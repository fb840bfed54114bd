package versus_;

import com.sun.management.ThreadMXBean;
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
import java.lang.management.ManagementFactory;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.util.Properties;

/** Runs one solution on many inputs in one JVM; worker.rs has the protocol. */
public class Worker {
    /** The folder that the solution was built in. */
    static final String HOME = System.getProperty("versus.home");

    private static final Input INPUT = new Input();
    private static volatile Run run;

    /** If this is set, it gets the output, and none is kept. */
    static OutputStream diversion;

    /** What it printed on the last input, or null if it crashed. */
    byte[] output;

    Worker() {}

    public static void main(String[] arguments) throws Exception {
        new Worker().serve(arguments[0]);
    }

    /** Runs the class on the input, which is loaded, and returns the report. */
    String observe(String mainClass, long mostSteps, String variant) throws Exception {
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        @SuppressWarnings("deprecation")
        long self = Thread.currentThread().getId();
        long started = threads.getTotalStartedThreadCount();
        long before = threads.getThreadAllocatedBytes(self);
        long began = System.nanoTime();
        run(mainClass);
        long micros = (System.nanoTime() - began) / 1000;
        long bytes = threads.getThreadAllocatedBytes(self) - before;
        // What a thread of its own allocated is not known.
        boolean isKnown = threads.getTotalStartedThreadCount() == started;
        return Long.toString(micros).concat(" ").concat(Long.toString(isKnown ? bytes : Long.MAX_VALUE));
    }

    final void serve(String mainClass) throws Exception {
        DataInputStream in = new DataInputStream(new BufferedInputStream(System.in));
        OutputStream out = new BufferedOutputStream(new FileOutputStream(FileDescriptor.out));
        for (byte[] request = readFrame(in); request != null; request = readFrame(in)) {
            int end = 0;
            while (request[end] != '\n') {
                end++;
            }
            String[] orders = new String(request, 0, end, "UTF-8").split(" ", -1);
            INPUT.load(request, end + 1);
            String report = observe(mainClass, Long.parseLong(orders[0]), orders[1]);
            writeFrame(out, output);
            writeFrame(out, report.getBytes("UTF-8"));
            out.flush();
        }
        Runtime.getRuntime().halt(0);
    }

    final void run(String mainClass) throws Exception {
        INPUT.reset();
        run = new Run(mainClass);
        Properties properties = (Properties) System.getProperties().clone();
        output = run.finish();
        System.setProperties(properties);
        empty(new File("."));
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
    private static byte[] readFrame(DataInputStream in) throws IOException {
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

    private static void writeFrame(OutputStream out, byte[] text) throws IOException {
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
        private int first;

        Input() {
            super(new byte[0]);
        }

        synchronized void load(byte[] bytes, int start) {
            buf = bytes;
            first = start;
            count = bytes.length;
        }

        @Override
        public synchronized void reset() {
            pos = first;
        }

        @Override
        public boolean markSupported() {
            return false;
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
            System.setOut(new PrintStream(new BufferedOutputStream(diversion == null ? printed : diversion), true, "UTF-8"));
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
