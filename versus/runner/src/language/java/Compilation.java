package versus_;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.Trees;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticListener;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;

/** Compiles many files together, and leaves out those that have errors. */
final class Compilation {
    interface Visitor {
        void visit(Trees trees, CompilationUnitTree unit, String file) throws IOException;
    }

    private interface Step {
        void take(JavacTask task) throws IOException;
    }

    final Set<String> refused = new TreeSet<>();

    private final List<String> flags;
    private final List<String> files;
    private final Map<JavaFileObject, String> names = new HashMap<>();

    Compilation(List<String> flags, List<String> files) {
        this.flags = flags;
        this.files = files;
    }

    /** Visits each file in which no error is found. */
    void analyze(Visitor visitor) throws IOException {
        for (boolean[] isDone = {false}; !isDone[0] && refused.size() < files.size(); ) {
            once(task -> {
                int before = refused.size();
                Iterable<? extends CompilationUnitTree> units = task.parse();
                // After a syntax error, the compiler works out no types.
                if (refused.size() > before) {
                    return;
                }
                task.analyze();
                for (CompilationUnitTree unit : units) {
                    String file = names.get(unit.getSourceFile());
                    if (!refused.contains(file)) {
                        visitor.visit(Trees.instance(task), unit, file);
                    }
                }
                isDone[0] = true;
            });
        }
    }

    /** Writes the classes of all the files that have no error. */
    void generate() throws IOException {
        for (int before = -1; before < refused.size() && refused.size() < files.size(); ) {
            before = refused.size();
            once(JavacTask::call);
        }
    }

    private void once(Step step) throws IOException {
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        DiagnosticListener<JavaFileObject> listener = diagnostic -> {
            if (diagnostic.getKind() == Diagnostic.Kind.ERROR) {
                refused.addAll(names.containsKey(diagnostic.getSource()) ? List.of(names.get(diagnostic.getSource())) : files);
            }
        };
        try (StandardJavaFileManager manager = compiler.getStandardFileManager(null, null, StandardCharsets.UTF_8)) {
            List<JavaFileObject> sources = new ArrayList<>();
            for (String file : files) {
                if (!refused.contains(file)) {
                    sources.add(manager.getJavaFileObjects(file).iterator().next());
                    names.put(sources.get(sources.size() - 1), file);
                }
            }
            step.take((JavacTask) compiler.getTask(null, manager, listener, flags, null, sources));
        }
    }
}
