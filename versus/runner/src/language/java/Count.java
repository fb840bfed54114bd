package versus_;

import java.io.OutputStream;
import java.lang.management.ClassLoadingMXBean;
import java.lang.management.ManagementFactory;
import java.lang.reflect.Array;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.Arrays;
import java.util.List;

/**
 * Serves the counts of a solution that Statements has rewritten, on the library
 * that Library has patched. counter.rs has their form.
 */
public final class Count extends Worker {
    /** A run with more steps than this hardly notices the loading of a class. */
    private static final long LONG_RUN = 3_000_000;

    /**
     * Three numbers for each statement, from 1. The first of all is the place of
     * the statement that is running, which is 0 outside the solution.
     */
    private static long[] counts;
    private static List<String> lines;

    /** Null unless memory is being measured. */
    private static Space space;

    private Count() {}

    public static void main(String[] arguments) throws Exception {
        lines = Files.readAllLines(Paths.get(HOME, "sites"));
        counts = new long[3 * lines.size() + 3];
        Class.forName("java.util.VersusWork").getField("counts").set(null, counts);
        new Count().serve(arguments[0]);
    }

    @Override
    String observe(String mainClass, long mostSteps, String variant) throws Exception {
        if (!variant.isEmpty()) {
            return measure(mainClass, measure(mainClass, null, false), variant.equals("lines")).report(lines);
        }
        ClassLoadingMXBean classes = ManagementFactory.getClassLoadingMXBean();
        long loaded = classes.getTotalLoadedClassCount();
        count(mainClass);
        // Loading and linking run the library too, but only the first time.
        if (classes.getTotalLoadedClassCount() > loaded && Arrays.stream(counts).sum() < LONG_RUN) {
            count(mainClass);
        }
        StringBuilder rows = new StringBuilder();
        for (int at = 3; at < counts.length; at += 3) {
            rows.append(lines.get(at / 3 - 1)).append(' ').append(counts[at]).append(' ');
            rows.append(counts[at + 1]).append(' ').append(counts[at + 2]).append('\n');
        }
        return rows.toString();
    }

    private void count(String mainClass) throws Exception {
        Arrays.fill(counts, 0);
        run(mainClass);
        counts[0] = 0;
    }

    private Space measure(String mainClass, Space rehearsal, boolean byLine) throws Exception {
        boolean isCall = System.getProperty("versus.class") != null;
        Space measured = new Space(counts, rehearsal, byLine);
        Loader.forget();
        install(measured, isCall);
        if (!isCall) {
            measured.begin();
        }
        count(mainClass);
        install(null, isCall);
        return measured;
    }

    private static void install(Space measured, boolean isCall) throws Exception {
        space = measured;
        diversion = measured == null || isCall ? null : OutputStream.nullOutputStream();
        Class.forName("java.util.VersusWork").getField("hook").set(null, measured);
        if (isCall) {
            Class.forName("versus_.Call").getField("observer").set(null, measured);
        }
    }

    public static void at(int statement) {
        if (space != null) {
            space.run();
        }
        counts[0] = 3 * statement;
        counts[3 * statement]++;
    }

    public static long enter() {
        if (space != null) {
            space.enter();
        }
        return counts[0];
    }

    /** What the library does next is again the caller's. */
    public static void leave(long caller) {
        if (space != null) {
            space.leave();
        }
        counts[0] = caller;
    }

    /** A line has made an object with `new`. */
    public static <T> T kept(int line, T made) {
        if (space != null) {
            space.keep(line, made);
            java.lang.ref.Reference.reachabilityFence(made);
        }
        return made;
    }

    /** The JVM itself fills a new array, or clones one. */
    public static <T> T made(T value) {
        if (value != null && value.getClass().isArray()) {
            counts[(int) counts[0] + 2] += Array.getLength(value);
        }
        return value;
    }

    /** The same, for a table that has so many more levels of rows. */
    public static <T> T made(int levels, T table) {
        for (int row = 0; levels > 0 && row < Array.getLength(table); row++) {
            made(levels - 1, Array.get(table, row));
        }
        return made(table);
    }
}
