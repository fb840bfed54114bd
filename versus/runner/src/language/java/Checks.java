package versus_;

import java.math.BigDecimal;
import java.util.HashSet;
import java.util.Set;

/** Arithmetic and == as Java does them, with a note of each defect. */
public final class Checks {
    static final StringBuilder DEFECTS = new StringBuilder();

    private static final Set<Integer> LINES = new HashSet<>();
    /** The lines that a correction leaves as they are. */
    private static final Set<Integer> LEFT = new HashSet<>();
    private static boolean comparesValues;

    private Checks() {}

    /** Takes the kind of defect to correct, and after commas any lines to leave. */
    static void reset(String variant) {
        String[] words = variant.split(",");
        String correction = words[0];
        LEFT.clear();
        for (int at = 1; at < words.length; at++) {
            LEFT.add(Integer.valueOf(words[at]));
        }
        DEFECTS.setLength(0);
        LINES.clear();
        comparesValues = correction.equals("identity");
        Exact.reset(correction.equals("overflow"));
    }

    private static void note(String kind, int line, String operation, String type, Object... values) {
        if (LINES.add(line)) {
            DEFECTS.append("D ").append(kind).append(' ').append(line).append(' ').append(operation).append(' ').append(type);
            for (Object value : values) {
                DEFECTS.append(' ').append(String.valueOf(value).replaceAll("\\s", "_"));
            }
            DEFECTS.append('\n');
        }
    }

    private static void overflow(int line, char operator, String type, long a, long b) {
        note("overflow", line, operator == '<' ? "<<" : String.valueOf(operator), type, a, b);
    }

    /** The shifts are written as one character each, and u is the unsigned one. */
    private static long apply(char operator, long a, long b) {
        switch (operator) {
            case '+': return a + b;
            case '-': return a - b;
            case '*': return a * b;
            case '/': return a / b;
            case '%': return a % b;
            case '&': return a & b;
            case '|': return a | b;
            case '^': return a ^ b;
            case '<': return a << b;
            case '>': return a >> b;
            case 'u': return a >>> b;
            case 'm': return Math.min(a, b);
            case 'M': return Math.max(a, b);
            default: return Math.abs(a);
        }
    }

    /** An exact result, which wraps round after all on a line that is left. */
    private static long unlessLeft(int line, long exact) {
        return LEFT.contains(line) ? Exact.value(exact).longValue() : exact;
    }

    public static int ints(int line, char operator, int a, int b) {
        boolean isShift = operator == '<' || operator == '>' || operator == 'u';
        long wide = operator == 'u' ? a >>> b : apply(operator, a, isShift ? b & 31 : b);
        if (Exact.isOn) {
            return (int) unlessLeft(line, Exact.apply(operator, a, b, 32, (int) wide));
        } else if (wide != (int) wide || operator == '<' && b > 31) {
            overflow(line, operator, "int", a, b);
        }
        return (int) wide;
    }

    public static long longs(int line, char operator, long a, long b) {
        long result = apply(operator, a, b);
        if (Exact.isOn) {
            return unlessLeft(line, Exact.apply(operator, a, b, 64, result));
        } else if (hasWrapped(operator, a, b, result)) {
            overflow(line, operator, "long", a, b);
        }
        return result;
    }

    private static boolean hasWrapped(char operator, long a, long b, long result) {
        switch (operator) {
            case '+': return ((a ^ result) & (b ^ result)) < 0;
            case '-': return ((a ^ b) & (a ^ result)) < 0;
            case '*': return (Math.abs(a) | Math.abs(b)) >>> 31 != 0 && b != 0 && result / b != a;
            case '<': return b > 63 || result >> b != a;
            default: return false;
        }
    }

    public static int toInt(int line, long value) {
        if (Exact.isOn) {
            return (int) unlessLeft(line, Exact.fit(Exact.value(value), 32));
        } else if (value != (int) value) {
            note("overflow", line, "cast", "int", value);
        }
        return (int) value;
    }

    public static int toInt(int line, double value) {
        return (int) truncate(line, value, 32, (int) value);
    }

    public static long toLong(int line, double value) {
        return truncate(line, value, 64, (long) value);
    }

    private static long truncate(int line, double value, int bits, long result) {
        if (Double.isInfinite(value) || !(Math.abs(value) >= Math.scalb(1.0, bits - 1))) {
            return result;
        } else if (Exact.isOn) {
            return LEFT.contains(line) ? result : Exact.fit(new BigDecimal(value).toBigInteger(), bits);
        }
        note("overflow", line, "cast", bits == 32 ? "int" : "long", value);
        return result;
    }

    /** The == of boxed numbers and of strings. */
    public static boolean same(int line, Object a, Object b) {
        if (a != b && a != null && a.equals(b)) {
            note("identity", line, "==", a.getClass().getSimpleName(), a, b);
            return comparesValues && !LEFT.contains(line);
        }
        return a == b;
    }
}
