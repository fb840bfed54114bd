package versus_;

import java.io.IOException;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.HashMap;
import java.util.Map;

/**
 * Gives each run fresh static fields. If only the main class has any, they are
 * set again, and the JVM keeps its compiled code. Otherwise all is loaded anew.
 */
final class Loader extends ClassLoader {
    private static final Map<String, ClassFile> FILES = new HashMap<>();
    private static Loader last;

    private final String mainClass;
    private volatile boolean isSpent;

    private Loader(String mainClass) {
        this.mainClass = mainClass;
    }

    /** The main class, as it is when a program starts. */
    static Class<?> fresh(String mainClass) throws ReflectiveOperationException {
        if (last == null || last.isSpent || !last.mainClass.equals(mainClass)) {
            last = new Loader(mainClass);
        }
        Thread.currentThread().setContextClassLoader(last);
        Class<?> loaded = last.loadClass(mainClass);
        if (loaded.getClassLoader() == last && last.file(mainClass).canRestart) {
            restart(loaded);
        }
        return loaded;
    }

    /** Lets go of what the last run has left in its static fields. */
    static void forget() {
        last = null;
        Thread.currentThread().setContextClassLoader(null);
    }

    private static void restart(Class<?> loaded) throws ReflectiveOperationException {
        for (Field field : loaded.getDeclaredFields()) {
            if (Modifier.isStatic(field.getModifiers()) && !Modifier.isFinal(field.getModifiers())) {
                field.setAccessible(true);
                field.set(null, Array.get(Array.newInstance(field.getType(), 1), 0));
            }
        }
        for (Method method : loaded.getDeclaredMethods()) {
            if (method.getName().equals(ClassFile.INITIALISER)) {
                method.setAccessible(true);
                method.invoke(null);
            }
        }
    }

    @Override
    protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        ClassFile file = file(name);
        if (file == null) {
            return super.loadClass(name, resolve);
        }
        isSpent |= file.hasState && !file.canRestart;
        Class<?> loaded = findLoadedClass(name);
        return loaded == null ? defineClass(name, file.bytes, 0, file.bytes.length) : loaded;
    }

    /** One of the solution's classes, or null if it has none of this name. */
    private ClassFile file(String name) {
        if (!FILES.containsKey(name)) {
            try {
                byte[] bytes = Files.readAllBytes(Paths.get(Worker.HOME, name.replace('.', '/').concat(".class")));
                FILES.put(name, new ClassFile(bytes, name.equals(mainClass)));
            } catch (IOException notOurs) {
                FILES.put(name, null);
            }
        }
        return FILES.get(name);
    }
}
