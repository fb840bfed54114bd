package versus_;

import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;

/** The constants of a compiled class, which may be added to (JVM specification, 4.4). */
final class ConstantPool {
    private static final int TEXT = 1;
    private static final int TYPE = 7;
    private static final int METHOD = 10;
    private static final int NAME_AND_TYPE = 12;
    private static final int[] SIZES = {0, 2, 0, 4, 4, 8, 8, 2, 2, 4, 4, 4, 4, 0, 0, 3, 2, 4, 4, 2, 2};

    final ByteBuffer file;
    /** Where each constant is in the file, after its tag. */
    final int[] places;
    final String[] texts;
    /** Where the rest of the class begins. */
    int end = 10;

    private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    private final DataOutputStream added = new DataOutputStream(bytes);
    private int count;

    ConstantPool(byte[] original) throws IOException {
        file = ByteBuffer.wrap(original);
        count = file.getChar(8);
        places = new int[count];
        texts = new String[count];
        for (int index = 1; index < count; index++) {
            int tag = file.get(end);
            places[index] = end + 1;
            if (tag == TEXT) {
                texts[index] = new String(original, end + 3, file.getChar(end + 1), "UTF-8");
                end += file.getChar(end + 1);
            }
            end += 1 + SIZES[tag];
            index += SIZES[tag] / 8; // A long or a double takes two places.
        }
    }

    int addClass(String name) throws IOException {
        return add(TYPE, addText(name));
    }

    int addMethod(int owner, String name, String type) throws IOException {
        return add(METHOD, owner, add(NAME_AND_TYPE, addText(name), addText(type)));
    }

    private int addText(String text) throws IOException {
        added.writeByte(TEXT);
        added.writeUTF(text);
        return count++;
    }

    private int add(int tag, int... parts) throws IOException {
        added.writeByte(tag);
        for (int part : parts) {
            added.writeChar(part);
        }
        return count++;
    }

    /** Sends the calls of a static method to its namesake in another class. False if there are none. */
    boolean divert(String owner, String name, int otherOwner) {
        boolean isCalled = false;
        for (int at : places) {
            if (at > 0 && file.get(at - 1) == METHOD && owner.equals(name(at)) && name.equals(name(at + 2))) {
                file.putChar(at, (char) otherOwner);
                isCalled = true;
            }
        }
        return isCalled;
    }

    /** The name in the constant that the index at this place points to. */
    private String name(int at) {
        int index = file.getChar(at);
        return index < places.length ? texts[file.getChar(places[index])] : null;
    }

    /** Writes the class as far as the end of its constants. */
    void write(DataOutputStream out) throws IOException {
        file.putChar(8, (char) count);
        out.write(file.array(), 0, end);
        bytes.writeTo(out);
    }
}
