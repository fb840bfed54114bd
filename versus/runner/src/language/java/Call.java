package versus_;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.GenericArrayType;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.LinkedList;
import java.util.List;
import java.util.function.Consumer;

/** Calls a solution that is a method; function/mod.rs has the protocol. */
public final class Call {
    private static final char MARK = 0x1e;
    private static final int LARGE_INPUT = 100_000;
    private static final long FLOOD = 256 << 20;

    /** It is given the arguments as the call begins, and null as it ends. */
    public static Consumer<Object> observer;

    private final String text;
    private int at;

    private Call(String text) {
        this.text = text;
    }

    public static void main(String[] unused) throws Throwable {
        Class<?> owner = Class.forName(System.getProperty("versus.class"), false, Thread.currentThread().getContextClassLoader());
        String input = readInput();
        for (Method method : owner.getDeclaredMethods()) {
            Object[] arguments = method.getName().equals(System.getProperty("versus.method")) ? new Call(input).arguments(method) : null;
            if (arguments == null) {
                continue;
            }
            if (input.length() > LARGE_INPUT) {
                // The call should not pay for our garbage.
                input = "";
                System.gc();
            }
            if (System.getenv("VERSUS_DRY_RUN") == null) {
                call(method, arguments);
            }
            return;
        }
        System.out.append(MARK).println("misfit");
    }

    private static String readInput() throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        byte[] block = new byte[1 << 14];
        for (int length = System.in.read(block); length > 0; length = System.in.read(block)) {
            bytes.write(block, 0, length);
        }
        return bytes.toString("UTF-8");
    }

    private static void call(Method method, Object[] arguments) throws Throwable {
        PrintStream out = System.out;
        System.setOut(new Sink(out));
        try {
            observe(arguments);
            Class<?> owner = method.getDeclaringClass();
            Class.forName(owner.getName(), true, owner.getClassLoader());
            Object self = Modifier.isStatic(method.getModifiers()) ? null : instance(owner);
            method.setAccessible(true);
            warmUpReflection();
            long began = System.nanoTime();
            Object result = method.invoke(self, arguments);
            long took = System.nanoTime() - began;
            observe(null);
            StringBuilder line = new StringBuilder().append(MARK).append(took).append(' ');
            write(result, line);
            out.println(line);
            out.flush();
        } catch (InvocationTargetException crash) {
            throw crash.getCause();
        }
    }

    private static void observe(Object arguments) {
        if (observer != null) {
            observer.accept(arguments);
        }
    }

    /** Spares each value the work of becoming bytes. */
    private static final class Sink extends PrintStream {
        private final PrintStream real;
        private long size;

        Sink(PrintStream real) {
            super(real);
            this.real = real;
        }

        private void drop(long length) {
            if (size == 0) {
                real.append('.').flush();
            }
            size += length + 1;
            if (size > FLOOD) {
                real.append(MARK).append("flood").flush();
                Runtime.getRuntime().halt(1);
            }
        }

        @Override
        public void write(int ignored) {
            drop(0);
        }

        @Override
        public void write(byte[] ignored, int from, int length) {
            drop(length);
        }

        @Override
        public void print(String text) {
            drop(text == null ? 0 : text.length());
        }

        @Override
        public void println(String text) {
            print(text);
        }

        @Override
        public void println(Object ignored) {
            drop(0);
        }

        @Override
        public void close() {}
    }

    /** The first reflective call loads classes, which takes milliseconds. */
    private static void warmUpReflection() throws ReflectiveOperationException {
        Math.class.getMethod("abs", int.class).invoke(null, 0);
    }

    private static Object instance(Class<?> type) throws ReflectiveOperationException {
        boolean isInner = type.isMemberClass() && !Modifier.isStatic(type.getModifiers());
        Constructor<?> constructor = isInner ? type.getDeclaredConstructor(type.getEnclosingClass()) : type.getDeclaredConstructor();
        constructor.setAccessible(true);
        return isInner ? constructor.newInstance(instance(type.getEnclosingClass())) : constructor.newInstance();
    }

    /** Null if the method cannot take them. */
    private Object[] arguments(Method method) {
        Type[] types = method.getGenericParameterTypes();
        Object[] arguments = new Object[types.length];
        try {
            for (int index = 0; index < types.length; index++) {
                arguments[index] = read(types[index]);
            }
            return next() == 0 ? arguments : null;
        } catch (IllegalArgumentException misfit) {
            return null;
        }
    }

    private static void require(boolean fits) {
        if (!fits) {
            throw new IllegalArgumentException();
        }
    }

    /** The next character that means something, or 0 at the end. */
    private char next() {
        while (at < text.length() && (text.charAt(at) <= ' ' || text.charAt(at) == ',')) {
            at++;
        }
        return at < text.length() ? text.charAt(at) : 0;
    }

    private static Class<?> erased(Type type) {
        if (type instanceof GenericArrayType) {
            return Array.newInstance(erased(((GenericArrayType) type).getGenericComponentType()), 0).getClass();
        }
        require(type instanceof Class || type instanceof ParameterizedType);
        return (Class<?>) (type instanceof Class ? type : ((ParameterizedType) type).getRawType());
    }

    private Object read(Type generic) {
        Class<?> type = erased(generic);
        if (type.isArray()) {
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

    private List<Object> items(Type type) {
        List<Object> items = new ArrayList<>();
        if (next() == '"' && isCharacter(type)) {
            for (char letter : string().toCharArray()) {
                items.add(letter);
            }
            return items;
        }
        require(next() == '[');
        for (at++; next() != ']'; ) {
            items.add(read(type));
        }
        at++;
        return items;
    }

    private Object scalar(Class<?> type) {
        next();
        int start = at;
        while (at < text.length() && text.charAt(at) > ' ' && text.charAt(at) != ',' && text.charAt(at) != ']') {
            at++;
        }
        String word = text.substring(start, at);
        if (type == int.class || type == Integer.class) {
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

    private static void write(Object value, StringBuilder out) {
        if (value == null || value instanceof Number || value instanceof Boolean) {
            out.append(value);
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
