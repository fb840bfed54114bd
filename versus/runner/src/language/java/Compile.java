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
        DataInputStream in = new DataInputStream(new BufferedInputStream(System.in));
        for (byte[] request = Worker.readFrame(in); request != null; request = Worker.readFrame(in)) {
            String[] words = new String(request, StandardCharsets.UTF_8).split("\n");
            String reply = run(words[0], Arrays.copyOfRange(words, 1, words.length));
            Worker.writeFrame(System.out, reply == null ? null : reply.getBytes(StandardCharsets.UTF_8));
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
