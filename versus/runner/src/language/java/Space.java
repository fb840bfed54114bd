package versus_;

import com.sun.management.ThreadMXBean;
import java.io.Closeable;
import java.lang.management.ManagementFactory;
import java.lang.ref.WeakReference;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Consumer;

/**
 * Measures the memory of one counted run; footprint.rs has the report.
 *
 * <p>Only a collection shows what is live, and each takes milliseconds. So a
 * rehearsal finds what each statement allocates, and the real run collects at a
 * few marks along the way. The counters run it after every step.
 */
final class Space implements Runnable, Consumer<Object> {
    private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    private static final int FRAME_BYTES = 48;

    /** So many statements have marks: half way through, and at this share of their bytes. */
    private static final int MARKED = 4;
    private static final double NEARLY_ALL = 0.97;

    /** So much in one step is one object, and no garbage of the JVM's own. */
    private static final long LARGE = 1 << 16;

    private final long[] counts;
    private final long[] allocated;
    private final long[] marks;
    private final Space rehearsal;
    private final boolean byLine;

    /** The first object that each line made, and a recent one. */
    private final Map<Integer, Roots> roots = new LinkedHashMap<>();
    private final Map<Integer, Long> held = new LinkedHashMap<>();

    /** A stream's buffer must count at every mark, or it would hide a smaller table. */
    private final Object[] streams = new Object[8];
    private int streamCount;
    private Object arguments;

    private final long overhead = -allocatedBytes() + allocatedBytes();
    private Thread thread;
    private boolean isPaused = true;
    private boolean isMaking;
    private long before;
    private long total;
    /** What the initialisers of fields have made, outside any statement. */
    private long inFields;
    private long nextMark;
    private long baseline;
    private long peak;
    private int depth;
    private int deepest;

    /** With no rehearsal, it is one. */
    Space(long[] counts, Space rehearsal, boolean byLine) {
        this.counts = counts;
        this.rehearsal = rehearsal;
        this.byLine = byLine;
        allocated = new long[counts.length / 3];
        marks = new long[allocated.length];
        Arrays.fill(marks, Long.MAX_VALUE);
        nextMark = Long.MAX_VALUE;
        if (rehearsal != null) {
            long[] sorted = rehearsal.allocated.clone();
            Arrays.sort(sorted);
            long least = Math.max(1, sorted[Math.max(0, sorted.length - MARKED)]);
            Arrays.setAll(marks, at -> rehearsal.allocated[at] >= least ? rehearsal.allocated[at] / 2 : Long.MAX_VALUE);
            nextMark = rehearsal.total / 3;
        }
    }

    @SuppressWarnings("deprecation")
    private static long allocatedBytes() {
        return THREADS.getThreadAllocatedBytes(Thread.currentThread().getId());
    }

    private static long liveBytes() {
        Runtime runtime = Runtime.getRuntime();
        runtime.gc();
        return runtime.totalMemory() - runtime.freeMemory();
    }

    void begin() {
        // What the last run's classes held outlives one collection.
        baseline = rehearsal == null ? 0 : Math.min(liveBytes(), liveBytes());
        resume();
    }

    private void resume() {
        thread = Thread.currentThread();
        before = allocatedBytes();
        isPaused = false;
    }

    /** A function's caller gives its arguments as the call begins, and null as it ends. */
    @Override
    public void accept(Object given) {
        if (given == null) {
            isPaused = true;
        } else {
            arguments = given;
            begin();
        }
    }

    @Override
    public void run() {
        if (isPaused) {
            return;
        }
        isPaused = true;
        long bytes = thread == Thread.currentThread() ? allocatedBytes() - before - overhead : 0;
        int statement = (int) counts[0] / 3;
        allocated[statement] += bytes;
        total += bytes;
        inFields += isMaking && statement == 0 ? bytes : 0;
        boolean isLarge = bytes > Math.max(peak, LARGE);
        if (rehearsal != null && (isLarge | passesMark(statement))) {
            sample();
            peak = Math.max(peak, isLarge ? bytes : 0);
        }
        resume();
    }

    private boolean passesMark(int statement) {
        boolean passes = total >= nextMark || allocated[statement] > marks[statement];
        if (total >= nextMark) {
            nextMark = total + rehearsal.total / 3 + 1;
        }
        if (allocated[statement] > marks[statement]) {
            long last = (long) (NEARLY_ALL * rehearsal.allocated[statement]);
            marks[statement] = allocated[statement] > last ? Long.MAX_VALUE : last;
        }
        return passes;
    }

    private void sample() {
        // The JVM keeps a little for itself now and then, which no statement has allocated.
        long live = Math.min(liveBytes() - baseline, total - allocated[0] + inFields);
        if (live > peak / 2 && byLine) {
            DeepSize size = new DeepSize();
            size.of(arguments);
            roots.forEach((line, made) -> held.merge(line, size.of(made.first.get()) + size.of(made.recent.get()), Math::max));
        }
        peak = Math.max(peak, live);
    }

    void enter() {
        deepest = Math.max(deepest, ++depth);
    }

    void leave() {
        run();
        depth--;
    }

    /** A line has just made this. */
    void keep(int line, Object made) {
        if (made instanceof Closeable || made instanceof java.io.StreamTokenizer) {
            streams[streamCount++ % streams.length] = made;
        } else if (byLine && !isPaused) {
            long bytes = allocatedBytes();
            isPaused = true;
            roots.computeIfAbsent(line, unused -> new Roots(made)).offer(made);
            before += allocatedBytes() - bytes + overhead;
            isPaused = false;
        }
        isMaking = true;
        run();
        isMaking = false;
    }

    /** `lines` has each statement's line, from the first. */
    String report(java.util.List<String> lines) {
        isPaused = true;
        StringBuilder rows = new StringBuilder().append(peak).append(' ').append((long) deepest * FRAME_BYTES).append('\n');
        held.forEach((line, bytes) -> rows.append(line).append(' ').append(bytes).append(" 0\n"));
        for (int at = 1; at < allocated.length; at++) {
            rows.append(lines.get(at - 1)).append(" 0 ").append(Math.max(0, allocated[at])).append('\n');
        }
        return rows.toString();
    }

    private static final class Roots {
        final WeakReference<Object> first;
        WeakReference<Object> recent;
        long count;

        Roots(Object made) {
            first = new WeakReference<>(made);
            recent = first;
        }

        void offer(Object made) {
            if (Long.bitCount(++count) == 1) {
                recent = new WeakReference<>(made);
            }
        }
    }
}
