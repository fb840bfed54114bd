package versus_;

import java.lang.reflect.Array;
import java.lang.reflect.GenericArrayType;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.LinkedList;
import java.util.List;

/** Reads JSON into the types that a method declares, and writes its result. A value that does not fit throws IllegalArgumentException. */
final class Json {
    private final String text;
    int at;

    Json(String text) {
        this.text = text;
    }

    static void require(boolean fits) {
        if (!fits) {
            throw new IllegalArgumentException();
        }
    }

    /** The next character that means something, or 0 at the end. */
    char next() {
        while (at < text.length() && (text.charAt(at) <= ' ' || text.charAt(at) == ',')) {
            at++;
        }
        return at < text.length() ? text.charAt(at) : 0;
    }

    void expect(char mark) {
        require(next() == mark);
        at++;
    }

    private static Class<?> erased(Type type) {
        if (type instanceof GenericArrayType) {
            return Array.newInstance(erased(((GenericArrayType) type).getGenericComponentType()), 0).getClass();
        }
        require(type instanceof Class || type instanceof ParameterizedType);
        return (Class<?>) (type instanceof Class ? type : ((ParameterizedType) type).getRawType());
    }

    Object read(Type generic) throws ReflectiveOperationException {
        Class<?> type = erased(generic);
        if (Nodes.isNode(type)) {
            return new Nodes(type).build(items(Integer.class));
        } else if (type.isArray()) {
            List<Object> items = items(generic instanceof GenericArrayType ? ((GenericArrayType) generic).getGenericComponentType() : type.getComponentType());
            Object array = Array.newInstance(type.getComponentType(), items.size());
            for (int index = 0; index < items.size(); index++) {
                Array.set(array, index, items.get(index));
            }
            return array;
        } else if (generic instanceof ParameterizedType) {
            require(type.isAssignableFrom(ArrayList.class) || type.isAssignableFrom(LinkedList.class));
            List<Object> items = items(((ParameterizedType) generic).getActualTypeArguments()[0]);
            return type.isInstance(items) ? items : new LinkedList<>(items);
        } else if (type == String.class) {
            return next() == '[' ? new String((char[]) read(char[].class)) : string();
        } else if (isCharacter(type)) {
            String letter = string();
            require(letter.length() == 1);
            return letter.charAt(0);
        }
        return scalar(type);
    }

    private static boolean isCharacter(Type type) {
        return type == char.class || type == Character.class;
    }

    private List<Object> items(Type type) throws ReflectiveOperationException {
        List<Object> items = new ArrayList<>();
        if (next() == '"' && isCharacter(type)) {
            for (char letter : string().toCharArray()) {
                items.add(letter);
            }
            return items;
        }
        for (expect('['); next() != ']'; ) {
            items.add(read(type));
        }
        expect(']');
        return items;
    }

    private Object scalar(Class<?> type) {
        next();
        int start = at;
        while (at < text.length() && text.charAt(at) > ' ' && text.charAt(at) != ',' && text.charAt(at) != ']') {
            at++;
        }
        String word = text.substring(start, at);
        if (word.equals("null") && !type.isPrimitive()) {
            return null;
        } else if (type == int.class || type == Integer.class) {
            return Integer.valueOf(word);
        } else if (type == long.class || type == Long.class) {
            return Long.valueOf(word);
        } else if (type == double.class || type == Double.class) {
            return Double.valueOf(word);
        } else if (type == float.class || type == Float.class) {
            return Float.valueOf(word);
        } else if (type == short.class || type == Short.class) {
            return Short.valueOf(word);
        }
        require((type == boolean.class || type == Boolean.class) && (word.equals("true") || word.equals("false")));
        return Boolean.valueOf(word);
    }

    private String string() {
        require(next() == '"');
        StringBuilder string = new StringBuilder();
        for (char letter = text.charAt(++at); letter != '"'; letter = text.charAt(++at)) {
            if (letter != '\\') {
                string.append(letter);
            } else if (text.charAt(++at) == 'u') {
                string.append((char) Integer.parseInt(text.substring(at + 1, at + 5), 16));
                at += 4;
            } else {
                string.append("\b\f\n\r\t\"\\/".charAt("bfnrt\"\\/".indexOf(text.charAt(at))));
            }
        }
        at++;
        return string.toString();
    }

    static void write(Object value, StringBuilder out) throws ReflectiveOperationException {
        if (value == null || value instanceof Number || value instanceof Boolean) {
            out.append(value);
        } else if (Nodes.isNode(value.getClass())) {
            write(new Nodes(value.getClass()).flatten(value), out);
        } else if (value instanceof Iterable) {
            List<Object> items = new ArrayList<>();
            for (Object item : (Iterable<?>) value) {
                items.add(item);
            }
            write(items.toArray(), out);
        } else if (value.getClass().isArray()) {
            out.append('[');
            for (int index = 0; index < Array.getLength(value); index++) {
                write(Array.get(value, index), out.append(index == 0 ? "" : ", "));
            }
            out.append(']');
        } else {
            out.append('"');
            for (char letter : value.toString().toCharArray()) {
                if (letter < ' ') {
                    out.append(String.format("\\u%04x", (int) letter));
                } else {
                    out.append(letter == '"' || letter == '\\' ? "\\" : "").append(letter);
                }
            }
            out.append('"');
        }
    }
}
