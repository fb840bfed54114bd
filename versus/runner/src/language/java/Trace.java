package versus_;

import java.lang.reflect.Array;
import java.util.Arrays;

/** Serves traces of an instrumented solution; trace/report.rs has their form. */
public final class Trace extends Worker {
    private static final int MOST_PROBES = 4096;
    private static final long[] OUTCOMES = new long[3 * MOST_PROBES];
    private static final long[] NEAREST = new long[2 * MOST_PROBES];
    private static final Error OUT_OF_STEPS = new Error("out of steps");
    /** The class of the function to call, or nothing for a whole program. */
    private static final String OWNER = System.getProperty("versus.class", "");

    private static int probes;
    private static long steps;
    private static long mostSteps;

    private Trace() {}

    public static void main(String[] arguments) throws Exception {
        new Trace().serve(arguments[0]);
    }

    @Override
    String observe(String mainClass, long most, String variant) throws Exception {
        reset(most);
        Checks.reset(variant);
        // An edit's classes are in a package of their own.
        boolean isEdit = !variant.isEmpty() && Character.isDigit(variant.charAt(0));
        String outer = isEdit ? "edit".concat(variant).concat(".") : "";
        System.setProperty("versus.class", outer.concat(OWNER));
        run(OWNER.isEmpty() ? outer.concat(mainClass) : mainClass);
        output = Exact.restore(output);
        return report();
    }

    private static void reset(long most) {
        Meter.reset();
        Arrays.fill(OUTCOMES, 0, 3 * probes, 0);
        Arrays.fill(NEAREST, 0, 2 * probes, 0);
        steps = 0;
        mostSteps = most;
    }

    private static String report() {
        StringBuilder rows = new StringBuilder("S ").append(steps).append(steps > mostSteps ? " 1\n" : " 0\n");
        for (int line = 0; line < Meter.LINES.length; line++) {
            if (Meter.LINES[line] > 0) {
                rows.append("H ").append(line).append(' ').append(Meter.LINES[line]).append('\n');
            }
        }
        for (int id = 0; id < probes; id++) {
            if ((OUTCOMES[3 * id] | OUTCOMES[3 * id + 1] | OUTCOMES[3 * id + 2]) != 0) {
                rows.append("C ").append(id);
                for (int outcome = 0; outcome < 3; outcome++) {
                    rows.append(' ').append(OUTCOMES[3 * id + outcome]);
                }
                rows.append(' ').append(NEAREST[2 * id]).append(' ').append(NEAREST[2 * id + 1]).append('\n');
            }
        }
        return rows.append(Checks.DEFECTS).toString();
    }

    static void charge(long more) {
        if ((steps += more) > mostSteps) {
            throw OUT_OF_STEPS;
        }
    }

    /** Charges for the rows of a new table. */
    static void chargeRows(Object table) {
        if (table instanceof Object[]) {
            for (Object row : (Object[]) table) {
                if (row == null || !row.getClass().isArray()) {
                    return;
                }
                charge(1 + Array.getLength(row) / 16);
                chargeRows(row);
            }
        }
    }

    static void stop() {
        charge(mostSteps + 1);
    }

    /** The sign of a - b. */
    public static int compare(int probe, long a, long b) {
        int sign = Long.compare(a, b);
        if (Exact.isOn) {
            return Exact.value(a).compareTo(Exact.value(b));
        }
        int id = probe % MOST_PROBES;
        probes = Math.max(probes, id + 1);
        OUTCOMES[3 * id + 1 + sign]++;
        long gap = Math.abs(NEAREST[2 * id] - NEAREST[2 * id + 1]);
        if (sign != 0 && (gap == 0 || Math.abs(a - b) < gap)) {
            NEAREST[2 * id] = a;
            NEAREST[2 * id + 1] = b;
        }
        return sign;
    }

    public static boolean test(int probe, boolean condition) {
        return compare(probe, condition ? 1 : 0, 0) != 0;
    }
}
