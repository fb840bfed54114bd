package versus_;

import java.io.Closeable;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The bytes that an object leads to, as a JVM with compressed pointers lays them out. */
final class DeepSize {
    private static final int HEADER = 12;
    private static final Map<Class<?>, Integer> WIDTHS = Map.of(
            boolean.class, 1, byte.class, 1, char.class, 2, short.class, 2, long.class, 8, double.class, 8);

    private final Set<Object> seen = Collections.newSetFromMap(new IdentityHashMap<>());
    private final Map<Class<?>, List<Field>> fields = new HashMap<>();
    private final ArrayDeque<Object> waiting = new ArrayDeque<>();

    /** What an earlier call has counted is not counted again. */
    long of(Object root) {
        long bytes = 0;
        for (meet(root); !waiting.isEmpty(); ) {
            bytes += (open(waiting.pop()) + 7) & ~7;
        }
        return bytes;
    }

    private void meet(Object object) {
        boolean isData = !(object instanceof Class || object instanceof Thread || object instanceof Closeable);
        if (object != null && isData && seen.add(object)) {
            waiting.push(object);
        }
    }

    /** Meets what it points to, and returns its own size. */
    private long open(Object object) {
        Class<?> type = object.getClass();
        if (type.isArray()) {
            for (Object element : object instanceof Object[] ? (Object[]) object : new Object[0]) {
                meet(element);
            }
            return HEADER + 4 + (long) Array.getLength(object) * WIDTHS.getOrDefault(type.getComponentType(), 4);
        }
        long bytes = HEADER;
        for (Field field : fields.computeIfAbsent(type, DeepSize::fieldsOf)) {
            bytes += WIDTHS.getOrDefault(field.getType(), 4);
            try {
                meet(field.getType().isPrimitive() ? null : field.get(object));
            } catch (IllegalAccessException impossible) {
                throw new AssertionError(impossible);
            }
        }
        return bytes;
    }

    private static List<Field> fieldsOf(Class<?> type) {
        List<Field> all = new ArrayList<>();
        for (Class<?> owner = type; owner != null; owner = owner.getSuperclass()) {
            Collections.addAll(all, owner.getDeclaredFields());
        }
        all.removeIf(field -> Modifier.isStatic(field.getModifiers()) || !field.trySetAccessible());
        return all;
    }
}
