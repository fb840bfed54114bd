package versus_;

import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.Modifier;

/** Makes objects of a solution's class, which may be private or inside another. */
final class Maker {
    private final Constructor<?> constructor;
    private final Object[] blanks;

    /** With the constructor that takes the least. */
    Maker(Class<?> type) throws ReflectiveOperationException {
        Constructor<?> least = null;
        for (Constructor<?> other : type.getDeclaredConstructors()) {
            least = least == null || other.getParameterCount() < least.getParameterCount() ? other : least;
        }
        constructor = least;
        constructor.setAccessible(true);
        Class<?>[] types = constructor.getParameterTypes();
        blanks = new Object[types.length];
        for (int at = 0; at < types.length; at++) {
            blanks[at] = Array.get(Array.newInstance(types[at], 1), 0);
        }
        if (type.isMemberClass() && !Modifier.isStatic(type.getModifiers())) {
            blanks[0] = new Maker(type.getEnclosingClass()).blank();
        }
    }

    /** One that is given zeros and nulls. */
    Object blank() throws ReflectiveOperationException {
        return constructor.newInstance(blanks);
    }
}
