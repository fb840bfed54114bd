package versus_;

import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;

/**
 * Runs one solution on many inputs in one JVM. Each input ends with an empty
 * line, and each output with a NUL.
 */
public final class Sieve {
    private static final String CLEAN_EXIT = "System.exit(0)";

    private Sieve() {}

    /** Stands in for System.exit, which would end all the runs. */
    public static void exit(int status) {
        throw new Error("System.exit(" + status + ")");
    }

    public static void main(String[] arguments) throws Exception {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        PrintStream out = System.out;
        StringBuilder input = new StringBuilder();
        for (String line = in.readLine(); line != null; line = in.readLine()) {
            if (line.isEmpty()) {
                run(arguments[0], input.toString()).writeTo(out);
                out.write(0);
                out.flush();
                input.setLength(0);
            } else {
                input.append(line).append('\n');
            }
        }
    }

    private static ByteArrayOutputStream run(String name, String input)
            throws Exception {
        ByteArrayOutputStream output = new ByteArrayOutputStream();
        System.setIn(new ByteArrayInputStream(input.getBytes("UTF-8")));
        System.setOut(new PrintStream(output));
        ThreadGroup threads = new ThreadGroup("solution") {
            @Override
            public void uncaughtException(Thread thread, Throwable error) {
                while (error.getCause() != null) {
                    error = error.getCause();
                }
                if (!CLEAN_EXIT.equals(error.getMessage())) {
                    output.write('!');
                }
            }
        };

        // A loader of its own gives each run fresh static fields.
        URL[] here = {new File(".").toURI().toURL()};
        ClassLoader platform = Sieve.class.getClassLoader().getParent();
        try (URLClassLoader loader = new URLClassLoader(here, platform)) {
            Class<?> solution = loader.loadClass(name);
            new Thread(threads, () -> callMain(solution)).start();
            Thread[] running = new Thread[1];
            while (threads.enumerate(running) > 0) {
                running[0].join();
            }
        }
        return output;
    }

    private static void callMain(Class<?> solution) {
        try {
            Method main = solution.getMethod("main", String[].class);
            main.setAccessible(true);
            main.invoke(null, (Object) new String[0]);
        } catch (ReflectiveOperationException error) {
            throw new IllegalStateException(error);
        }
    }
}
