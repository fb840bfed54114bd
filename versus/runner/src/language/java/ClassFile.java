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

    private static final int TEXT = 1;
    private static final int TYPE = 7;
    private static final int METHOD = 10;
    private static final int[] SIZES = {0, 2, 0, 4, 4, 8, 8, 2, 2, 4, 4, 4, 4, 0, 0, 3, 2, 4, 4, 2, 2};
    private static final int ENUM = 0x4000;

    final byte[] bytes;
    /** Whether it has a static initialiser, or a static field that is no constant. */
    boolean hasState;
    /** Whether its initialiser has become a plain method, for the loader to call. */
    final boolean canRestart;

    private final ByteBuffer file;
    private final int[] places;
    private final String[] texts;
    private int poolEnd = 10;

    ClassFile(byte[] original, boolean isMain) throws IOException {
        file = ByteBuffer.wrap(original);
        places = new int[file.getChar(8)];
        texts = new String[places.length];
        readPool();
        canRestart = isMain && (file.getChar(poolEnd) & (Modifier.INTERFACE | ENUM)) == 0;
        int initialiser = Arrays.asList(texts).indexOf("<clinit>");
        hasState = initialiser >= 0;
        if (hasState && canRestart) {
            System.arraycopy(INITIALISER.getBytes("UTF-8"), 0, original, places[initialiser] + 2, INITIALISER.length());
        }
        readFields();
        bytes = divertExit();
    }

    private void readPool() throws IOException {
        for (int index = 1; index < places.length; index++) {
            int tag = file.get(poolEnd);
            places[index] = poolEnd + 1;
            if (tag == TEXT) {
                texts[index] = new String(file.array(), poolEnd + 3, file.getChar(poolEnd + 1), "UTF-8");
                poolEnd += file.getChar(poolEnd + 1);
            }
            poolEnd += 1 + SIZES[tag];
            index += SIZES[tag] / 8; // A long or a double takes two places.
        }
    }

    /** A plain method may not set a final field, so those of the initialiser cease to be. */
    private void readFields() {
        int at = poolEnd + 10 + 2 * file.getChar(poolEnd + 6);
        for (int fields = file.getChar(at - 2); fields > 0; fields--) {
            int field = at;
            boolean isConstant = false;
            at += 8;
            for (int attributes = file.getChar(field + 6); attributes > 0; attributes--) {
                isConstant |= texts[file.getChar(at)].equals("ConstantValue");
                at += 6 + file.getInt(at + 2);
            }
            char flags = file.getChar(field);
            if (Modifier.isStatic(flags) && !isConstant) {
                hasState = true;
                file.putChar(field, (char) (canRestart ? flags & ~Modifier.FINAL : flags));
            }
        }
    }

    /** Points the constant for System.exit at Batch.exit. */
    private byte[] divertExit() throws IOException {
        int count = places.length;
        for (int at : places) {
            if (at > 0
                    && file.get(at - 1) == METHOD
                    && "java/lang/System".equals(texts[file.getChar(places[file.getChar(at)])])
                    && "exit".equals(texts[file.getChar(places[file.getChar(at + 2)])])) {
                file.putChar(at, (char) (count + 1));
            }
        }
        file.putChar(8, (char) (count + 2));

        ByteArrayOutputStream patched = new ByteArrayOutputStream();
        DataOutputStream out = new DataOutputStream(patched);
        out.write(file.array(), 0, poolEnd);
        out.writeByte(TEXT);
        out.writeUTF("versus_/Batch");
        out.writeByte(TYPE);
        out.writeChar(count);
        out.write(file.array(), poolEnd, file.capacity() - poolEnd);
        return patched.toByteArray();
    }
}
