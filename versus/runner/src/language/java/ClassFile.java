package versus_;

import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.lang.reflect.Modifier;
import java.nio.ByteBuffer;
import java.util.Arrays;

/** A compiled class, patched to run many times (JVM specification, chapter 4). */
final class ClassFile {
    /** Takes the place of {@code <clinit>}, and is as long. */
    static final String INITIALISER = "versus$$";

    private static final int ENUM = 0x4000;

    final byte[] bytes;
    /** Whether it has a static initialiser, or a static field that is no constant. */
    boolean hasState;
    /** Whether its initialiser has become a plain method, for the loader to call. */
    final boolean canRestart;

    private final ConstantPool pool;
    private final ByteBuffer file;

    ClassFile(byte[] original, boolean isMain) throws IOException {
        pool = new ConstantPool(original);
        file = pool.file;
        canRestart = isMain && (file.getChar(pool.end) & (Modifier.INTERFACE | ENUM)) == 0;
        int initialiser = Arrays.asList(pool.texts).indexOf("<clinit>");
        hasState = initialiser >= 0;
        if (hasState && canRestart) {
            System.arraycopy(INITIALISER.getBytes("UTF-8"), 0, original, pool.places[initialiser] + 2, INITIALISER.length());
        }
        readFields();
        pool.divert("java/lang/System", "exit", pool.addClass("versus_/Worker"));
        if (Boolean.getBoolean("versus.counts")) {
            pool.divert("java/lang/System", "arraycopy", pool.addClass("java/util/VersusWork"));
        }
        ByteArrayOutputStream patched = new ByteArrayOutputStream();
        pool.write(new DataOutputStream(patched));
        patched.write(original, pool.end, original.length - pool.end);
        bytes = patched.toByteArray();
    }

    /** A plain method may not set a final field, so those of the initialiser cease to be. */
    private void readFields() {
        int at = pool.end + 10 + 2 * file.getChar(pool.end + 6);
        for (int fields = file.getChar(at - 2); fields > 0; fields--) {
            int field = at;
            boolean isConstant = false;
            at += 8;
            for (int attributes = file.getChar(field + 6); attributes > 0; attributes--) {
                isConstant |= pool.texts[file.getChar(at)].equals("ConstantValue");
                at += 6 + file.getInt(at + 2);
            }
            char flags = file.getChar(field);
            if (Modifier.isStatic(flags) && !isConstant) {
                hasState = true;
                file.putChar(field, (char) (canRestart ? flags & ~Modifier.FINAL : flags));
            }
        }
    }
}
