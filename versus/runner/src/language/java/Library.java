package versus_;

import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.net.URI;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.Arrays;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import javax.tools.ToolProvider;

/**
 * Makes a copy of this JDK's collections and texts that counts its own work:
 * each turn of a loop, and each element that System.arraycopy moves.
 *
 * <p>A jump backwards is sent to a stub after the method's last instruction,
 * which counts and then jumps on. So no instruction moves (JVM specification,
 * chapters 4 and 6). The JVM does not verify its own library.
 */
public final class Library {
    private static final String COLLECTIONS = "java/util/(stream/)?[\\w$]+\\.class";
    private static final String TEXTS = "java/(lang/(Abstract)?String|util/(regex/|Scanner|StringTokenizer|Formatter)"
            + "|io/(BufferedReader|StreamTokenizer)|math/).*";
    private static final String WORK = "package java.util; public final class VersusWork { public static long[] counts;"
            + "public static Runnable hook;"
            + "static void add(int kind, int steps) { long[] all = counts; if (all != null) all[(int) all[0] + kind] += steps;"
            + "Runnable now = hook; if (now != null) now.run(); }"
            + "public static void visit() { add(1, 1); } public static void spell() { add(2, 1); }"
            + "public static void arraycopy(Object a, int from, Object b, int to, int count) {"
            + "add(2, count); System.arraycopy(a, from, b, to, count); } }";

    /** The length of each instruction, by its code; 0 where that varies. */
    private static final String LENGTHS = "1".repeat(16) + "2323322222" + "1".repeat(28) + "22222" + "1".repeat(73) + "3"
            + "1".repeat(20) + "3".repeat(16) + "200111111" + "333333355" + "323113311043355";
    private static final int IFEQ = 153;
    private static final int GOTO = 167;
    private static final int TABLESWITCH = 170;
    private static final int LOOKUPSWITCH = 171;
    private static final int INVOKESTATIC = 184;
    private static final int IINC = 132;
    private static final int IFNULL = 198;
    private static final int IFNONNULL = 199;

    private final ConstantPool pool;
    private final ByteBuffer file;
    private final ByteArrayOutputStream patched = new ByteArrayOutputStream();
    private final DataOutputStream out = new DataOutputStream(patched);
    private final int counter;
    private boolean isChanged;

    private Library(byte[] original, String work) throws IOException {
        pool = new ConstantPool(original);
        file = pool.file;
        int owner = pool.addClass("java/util/VersusWork");
        isChanged = pool.divert("java/lang/System", "arraycopy", owner);
        counter = pool.addMethod(owner, work, "()V");
        pool.write(out);
        file.position(pool.end);
        copy(6);
        copy(2 + 2 * file.getChar(file.position()));
        members();
        members();
        copy(file.remaining());
    }

    /** Takes a folder, and leaves library.jar in it. */
    public static String run(String[] arguments) throws IOException {
        Path folder = Paths.get(arguments[0], "library");
        Path source = Files.createDirectories(folder.resolve("java/util")).resolve("VersusWork.java");
        Files.write(source, WORK.getBytes(StandardCharsets.UTF_8));
        ToolProvider.getSystemJavaCompiler().run(null, System.err, null, "--patch-module", "java.base=" + folder, source.toString());
        Path base = FileSystems.getFileSystem(URI.create("jrt:/")).getPath("/modules/java.base");
        try (ZipOutputStream jar = new ZipOutputStream(Files.newOutputStream(Paths.get(arguments[0], "library.jar")));
                Stream<Path> paths = Files.walk(base.resolve("java"))) {
            jar.setLevel(0);
            jar.putNextEntry(new ZipEntry("java/util/VersusWork.class"));
            jar.write(Files.readAllBytes(source.resolveSibling("VersusWork.class")));
            for (Path path : (Iterable<Path>) paths.distinct()::iterator) {
                String name = base.relativize(path).toString();
                String work = name.matches(TEXTS) ? "spell" : name.matches(COLLECTIONS) ? "visit" : null;
                Library library = work != null && name.endsWith(".class") ? new Library(Files.readAllBytes(path), work) : null;
                if (library != null && library.isChanged) {
                    jar.putNextEntry(new ZipEntry(name));
                    library.patched.writeTo(jar);
                }
            }
        }
        return "";
    }

    private void copy(int length) throws IOException {
        out.write(take(length));
    }

    private byte[] take(int length) {
        byte[] bytes = new byte[length];
        file.get(bytes);
        return bytes;
    }

    /** The fields, or the methods. */
    private void members() throws IOException {
        int members = file.getChar();
        out.writeChar(members);
        for (; members > 0; members--) {
            copy(6);
            int attributes = file.getChar();
            out.writeChar(attributes);
            for (; attributes > 0; attributes--) {
                int name = file.getChar();
                byte[] body = take(file.getInt());
                body = "Code".equals(pool.texts[name]) ? code(ByteBuffer.wrap(body)) : body;
                out.writeChar(name);
                out.writeInt(body.length);
                out.write(body);
            }
        }
    }

    /** A Code attribute with its stubs, and without the attributes inside it. */
    private byte[] code(ByteBuffer old) {
        int length = old.getInt(4);
        if (length > Short.MAX_VALUE / 4) {
            return old.array();
        }
        ByteBuffer code = ByteBuffer.allocate(old.capacity() + 2 * length).put(old.array(), 0, 8 + length);
        for (int at = 8; at < 8 + length; at += length(old, at)) {
            int operation = old.get(at) & 0xFF;
            boolean isJump = operation >= IFEQ && operation <= GOTO || operation == IFNULL || operation == IFNONNULL;
            if (isJump && old.getShort(at + 1) <= 0) {
                int stub = code.position();
                code.putShort(at + 1, (short) (stub - at)).put((byte) INVOKESTATIC).putChar((char) counter);
                code.put((byte) GOTO).putShort((short) (at + old.getShort(at + 1) - (stub + 3)));
                isChanged = true;
            }
        }
        code.putInt(4, code.position() - 8);
        code.put(old.array(), 8 + length, 2 + 8 * old.getChar(8 + length)).putChar((char) 0);
        return Arrays.copyOf(code.array(), code.position());
    }

    private static int length(ByteBuffer code, int at) {
        int operation = code.get(at) & 0xFF;
        // A switch's table starts at a multiple of four.
        int table = (at + 4) & ~3;
        if (operation == TABLESWITCH) {
            return table - at + 16 + 4 * (code.getInt(table + 8) - code.getInt(table + 4));
        } else if (operation == LOOKUPSWITCH) {
            return table - at + 8 + 8 * code.getInt(table + 4);
        }
        int length = LENGTHS.charAt(operation) - '0';
        return length > 0 ? length : (code.get(at + 1) & 0xFF) == IINC ? 6 : 4;
    }
}
