package versus_;

import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;

/**
 * Counts the lines that run in a trace, and guesses what their calls to the
 * library cost, since a patched Library would make every trace slower. Each
 * method hands its operand back.
 */
public final class Meter {
    static final long[] LINES = new long[Integer.getInteger("versus.lines", 0) + 2];

    /** The library goes through so many elements to a step. */
    private static final int BLOCK = 16;
    private static final List<Object> HELD = new ArrayList<>();

    private Meter() {}

    public static void at(int line) {
        LINES[line]++;
        Trace.charge(1);
    }

    static void reset() {
        Arrays.fill(LINES, 0);
        HELD.clear();
    }

    private static void charge(long elements) {
        Trace.charge(elements / BLOCK);
    }

    private static long size(Object operand) {
        if (operand instanceof Collection) {
            return ((Collection<?>) operand).size();
        } else if (operand instanceof Map) {
            return ((Map<?, ?>) operand).size();
        } else if (operand instanceof CharSequence) {
            return ((CharSequence) operand).length();
        }
        return operand != null && operand.getClass().isArray() ? Array.getLength(operand) : 0;
    }

    private static int levels(Object operand) {
        return 64 - Long.numberOfLeadingZeros(size(operand));
    }

    public static <T> T sorts(T operand) {
        charge(size(operand) * levels(operand));
        return operand;
    }

    public static <T> T halves(T operand) {
        charge(levels(operand));
        return operand;
    }

    public static <T> T descends(T operand) {
        boolean isTree = operand instanceof PriorityQueue || operand instanceof SortedMap || operand instanceof SortedSet;
        return isTree ? halves(operand) : operand;
    }

    public static <T> T scans(T operand) {
        if (operand instanceof Set || operand instanceof Map) {
            return descends(operand);
        }
        charge(size(operand));
        return operand;
    }

    public static <T> T copies(T operand) {
        charge(size(operand));
        Trace.chargeRows(operand);
        return operand;
    }

    /** Keeps a list until its index has been worked out. */
    public static <T> T hold(T operand) {
        HELD.add(operand);
        return operand;
    }

    public static int seeks(int index) {
        Object list = HELD.remove(HELD.size() - 1);
        if (list instanceof LinkedList) {
            charge(Math.max(0, Math.min(index, size(list) - index)));
        }
        return index;
    }

    public static int shifts(int index) {
        Object list = HELD.get(HELD.size() - 1);
        if (!(list instanceof LinkedList)) {
            charge(Math.max(0, size(list) - index));
        }
        return seeks(index);
    }
}
