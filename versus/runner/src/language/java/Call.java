package versus_;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Calls a solution that is a method or a class; function/mod.rs has the protocol. */
public final class Call {
    private static final char MARK = 0x1e;
    private static final int LARGE_INPUT = 100_000;
    private static final long FLOOD = 256 << 20;

    /** It is given the arguments as the call begins, and null as it ends. */
    public static Consumer<Object> observer;

    /** One method or constructor, or all that a class is asked for, and their arguments. */
    private final List<Executable> steps = new ArrayList<>();
    private final List<Object[]> arguments = new ArrayList<>();

    public static void main(String[] unused) throws Throwable {
        Class<?> owner = Class.forName(System.getProperty("versus.class"), false, Thread.currentThread().getContextClassLoader());
        List<Call> calls;
        try {
            calls = read(owner, System.getProperty("versus.method"), readInput());
        } catch (IllegalArgumentException | NoSuchFieldException misfit) {
            System.out.append(MARK).println("misfit");
            return;
        }
        if (System.getenv("VERSUS_DRY_RUN") != null) {
            return;
        }
        PrintStream out = System.out;
        System.setOut(new Sink(out));
        try {
            for (Call call : calls) {
                out.println(call.make(owner));
                out.flush();
            }
        } catch (InvocationTargetException crash) {
            throw crash.getCause();
        }
    }

    private static String readInput() throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        byte[] block = new byte[1 << 14];
        for (int length = System.in.read(block); length > 0; length = System.in.read(block)) {
            bytes.write(block, 0, length);
        }
        return bytes.toString("UTF-8");
    }

    private static List<Call> read(Class<?> owner, String name, String input) throws ReflectiveOperationException {
        List<Call> calls = new ArrayList<>();
        for (Json json = new Json(input); json.next() != 0; ) {
            Call call = new Call();
            if (name.isEmpty()) {
                call.readOperations(owner, json);
            } else {
                call.readStep(owner.getDeclaredMethods(), name, json, Integer.getInteger("versus.arity"));
            }
            calls.add(call);
        }
        if (input.length() > LARGE_INPUT) {
            // The call should not pay for our garbage.
            System.gc();
        }
        return calls;
    }

    private void readOperations(Class<?> owner, Json json) throws ReflectiveOperationException {
        String[] names = (String[]) json.read(String[].class);
        Method[] methods = owner.getDeclaredMethods();
        json.expect('[');
        for (String name : names) {
            json.expect('[');
            if (steps.isEmpty()) {
                readStep(owner.getDeclaredConstructors(), owner.getName(), json, -1);
            } else {
                readStep(methods, name, json, -1);
            }
            json.expect(']');
        }
        json.expect(']');
    }

    /** Takes the first overload that fits. With no arity, the arguments end at a bracket. */
    private void readStep(Executable[] all, String name, Json json, int arity) throws ReflectiveOperationException {
        int start = json.at;
        for (Executable step : all) {
            if (!step.getName().equals(name) || arity >= 0 && step.getParameterCount() != arity) {
                continue;
            }
            try {
                Type[] types = step.getGenericParameterTypes();
                Object[] values = new Object[types.length];
                for (int index = 0; index < types.length; index++) {
                    values[index] = json.read(types[index]);
                }
                Json.require(arity >= 0 || json.next() == ']');
                step.setAccessible(true);
                steps.add(step);
                arguments.add(values);
                return;
            } catch (IllegalArgumentException misfit) {
                json.at = start;
            }
        }
        Json.require(false);
    }

    /** The line to print. */
    private StringBuilder make(Class<?> owner) throws ReflectiveOperationException {
        Executable first = steps.get(0);
        boolean isClass = first instanceof Constructor;
        Object[] results = new Object[steps.size()];
        Maker maker = isClass || Modifier.isStatic(first.getModifiers()) ? null : new Maker(owner);
        observe(arguments);
        Class.forName(owner.getName(), true, owner.getClassLoader());
        Object self = maker == null ? null : maker.blank();
        warmUpReflection();
        long began = System.nanoTime();
        self = isClass ? ((Constructor<?>) first).newInstance(arguments.get(0)) : self;
        for (int at = isClass ? 1 : 0; at < results.length; at++) {
            results[at] = ((Method) steps.get(at)).invoke(self, arguments.get(at));
        }
        long took = System.nanoTime() - began;
        observe(null);
        StringBuilder line = new StringBuilder().append(MARK).append(took).append(' ');
        Json.write(isClass ? results : answer(results[0]), line);
        return line;
    }

    private Object answer(Object result) {
        Integer changed = Integer.getInteger("versus.changed");
        if (changed == null) {
            return result;
        }
        Object argument = arguments.get(0)[changed];
        if (!Boolean.getBoolean("versus.prefix")) {
            return argument;
        }
        int length = result instanceof Number && argument.getClass().isArray() ? ((Number) result).intValue() : -1;
        if (length < 0 || length > Array.getLength(argument)) {
            return result;
        }
        Object kept = Array.newInstance(argument.getClass().getComponentType(), length);
        System.arraycopy(argument, 0, kept, 0, length);
        return kept;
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
}
