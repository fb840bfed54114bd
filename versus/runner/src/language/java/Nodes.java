package versus_;

import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;

/** LeetCode's linked lists and trees, in any class of the right name, and the arrays that it writes them as. */
final class Nodes {
    /** A result with more nodes than this is taken to have a cycle. */
    private static final int MOST_NODES = 1 << 20;
    private static final String ENDLESS = "a cycle of nodes";

    private final Class<?> type;
    private final Field value;
    private final Field[] links;

    Nodes(Class<?> type) throws ReflectiveOperationException {
        this.type = type;
        value = field("val");
        links = type.getName().endsWith("ListNode") ? new Field[] {field("next")} : new Field[] {field("left"), field("right")};
    }

    static boolean isNode(Class<?> type) {
        return type.getName().endsWith("ListNode") || type.getName().endsWith("TreeNode");
    }

    private Field field(String name) throws ReflectiveOperationException {
        Field field = type.getDeclaredField(name);
        field.setAccessible(true);
        return field;
    }

    Object build(List<Object> values) throws ReflectiveOperationException {
        Maker maker = new Maker(type);
        List<Object> nodes = new ArrayList<>();
        for (Object own : values) {
            Object node = own == null ? null : maker.blank();
            if (node != null) {
                value.set(node, own);
            }
            nodes.add(node);
        }
        Iterator<Object> later = nodes.iterator();
        Object first = later.hasNext() ? later.next() : null;
        for (Object node : nodes) {
            for (int link = 0; node != null && link < links.length; link++) {
                links[link].set(node, later.hasNext() ? later.next() : null);
            }
        }
        return first;
    }

    Object flatten(Object first) throws ReflectiveOperationException {
        List<Object> items = new ArrayList<>();
        items.add(first);
        for (int at = 0; at < items.size(); at++) {
            if (at > 2 * MOST_NODES) {
                return ENDLESS;
            }
            Object node = items.get(at);
            if (node != null) {
                for (Field link : links) {
                    items.add(link.get(node));
                }
                items.set(at, value.get(node));
            }
        }
        while (items.get(items.size() - 1) == null) {
            items.remove(items.size() - 1);
        }
        return items;
    }
}
