package versus_;

import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import javax.tools.ToolProvider;

/**
 * A compiler that stays warm. A request is a tool, which is javac or a class of
 * ours with a method run, and its arguments, one to a line. The reply is what
 * that returns, or a crash if it fails.
 */
public final class Compile {
    private Compile() {}

    public static void main(String[] unused) throws Exception {
        // It is run from this one file, before any other class of ours is built.
        DataInputStream in = new DataInputStream(new BufferedInputStream(System.in));
        StringBuilder length = new StringBuilder();
        for (int mark = in.read(); mark >= 0; mark = in.read()) {
            if (mark != '\n') {
                length.append((char) mark);
                continue;
            }
            byte[] request = new byte[Integer.parseInt(length.toString())];
            length.setLength(0);
            in.readFully(request);
            String[] words = new String(request, StandardCharsets.UTF_8).split("\n");
            String reply = run(words[0], Arrays.copyOfRange(words, 1, words.length));
            System.out.print(reply == null ? -1 : reply.getBytes(StandardCharsets.UTF_8).length);
            System.out.print('\n');
            System.out.print(reply == null ? "" : reply);
            System.out.flush();
        }
    }

    private static String run(String tool, String[] arguments) throws ReflectiveOperationException {
        if (tool.equals("javac")) {
            return ToolProvider.getSystemJavaCompiler().run(null, System.err, null, arguments) == 0 ? "" : null;
        }
        return (String) Class.forName(tool).getMethod("run", String[].class).invoke(null, (Object) arguments);
    }
}
