package versus_;

import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.BlockTree;
import com.sun.source.tree.CaseTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.CompoundAssignmentTree;
import com.sun.source.tree.DoWhileLoopTree;
import com.sun.source.tree.EnhancedForLoopTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.ForLoopTree;
import com.sun.source.tree.IfTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.NewArrayTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.WhileLoopTree;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import com.sun.source.util.Trees;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.Arrays;
import java.util.List;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.type.TypeKind;

/** Puts a Meter's counters and the Probes into a source file, and compiles it. */
public final class Instrument extends TreePathScanner<Void, Void> {
    private static final String METER = "versus_.Meter.";
    private static final String SORTS = "sort";
    private static final String SCANS = "contains indexOf lastIndexOf containsValue remove removeIf "
            + "stream toArray forEach max min frequency reverse";
    private static final String COPIES = "clone fill toCharArray";
    private static final String DESCENDS = "add offer poll put get containsKey getOrDefault merge "
            + "floor ceiling higher lower floorKey ceilingKey higherKey lowerKey binarySearch";
    private static final String BY_INDEX = "get set add remove insert deleteCharAt";

    private final Trees trees;
    private final Edits edits;
    private final Probes probes;
    private final StringBuilder sites = new StringBuilder();

    private Instrument(Trees trees, CompilationUnitTree unit, boolean hasProbes) throws IOException {
        this.trees = trees;
        edits = new Edits(trees, unit);
        probes = hasProbes ? new Probes(trees, edits) : null;
    }

    /**
     * Takes a folder; "probes", "steps" for the Meter alone, or "counts" for the
     * Statements' counters instead; how many of the files get those; and the files. Returns those that do not compile.
     */
    public static String run(String[] arguments) throws IOException {
        List<String> flags = Arrays.asList("-proc:none", "-nowarn", "-Xmaxerrs", "100000", "-XDstringConcat=inline", "-cp", ".", "-d", arguments[0]);
        List<String> files = Arrays.asList(arguments).subList(3, arguments.length);
        List<String> counted = files.subList(0, Integer.parseInt(arguments[2]));
        Compilation compilation = new Compilation(flags, files);
        StringBuilder sites = new StringBuilder();
        compilation.analyze((trees, unit, file) -> {
            if (counted.contains(file) && arguments[1].equals("counts")) {
                Edits edits = new Edits(trees, unit);
                Statements statements = new Statements(edits);
                statements.scan(unit, null);
                Files.write(Paths.get(file), edits.apply().getBytes(StandardCharsets.UTF_8));
                sites.append(statements.lines);
            } else if (counted.contains(file)) {
                Instrument instrument = new Instrument(trees, unit, arguments[1].equals("probes"));
                instrument.scan(new TreePath(unit), null);
                Files.write(Paths.get(file), instrument.edits.apply().getBytes(StandardCharsets.UTF_8));
                sites.append(instrument.sites);
            }
        });
        Files.write(Paths.get(arguments[0], "sites"), sites.toString().getBytes(StandardCharsets.UTF_8));
        compilation.generate();
        return String.join("\n", compilation.refused);
    }

    private long line(Tree tree) {
        return edits.line(tree);
    }

    private String count(Tree tree) {
        sites.append(line(tree)).append(' ').append(line(tree)).append('\n');
        return METER + "at(" + line(tree) + ");";
    }

    static boolean mustBeFirst(StatementTree statement) {
        return statement.getKind() == Tree.Kind.EXPRESSION_STATEMENT && statement.toString().matches("(?s)(this|super)\\(.*");
    }

    private void statements(List<? extends StatementTree> statements) {
        long counted = 0;
        for (StatementTree statement : statements) {
            if (edits.end(statement) >= 0 && !mustBeFirst(statement) && line(statement) != counted) {
                counted = line(statement);
                edits.around(statement, count(statement), "");
            }
        }
    }

    /** A body without braces is given some. */
    private void body(Tree owner, StatementTree body, boolean repeats) {
        if (body instanceof BlockTree) {
            List<? extends StatementTree> inside = ((BlockTree) body).getStatements();
            if (repeats && (inside.isEmpty() || line(inside.get(0)) != line(owner))) {
                edits.around(body, "{" + count(owner), "}");
            }
        } else if (body != null && (repeats || line(body) != line(owner))) {
            edits.around(body, "{" + count(body) + (repeats && line(body) != line(owner) ? count(owner) : ""), "}");
        }
    }

    @Override
    public Void scan(Tree tree, Void unused) {
        if (tree instanceof BlockTree) {
            statements(((BlockTree) tree).getStatements());
        } else if (tree instanceof CaseTree && ((CaseTree) tree).getStatements() != null) {
            statements(((CaseTree) tree).getStatements());
        } else if (tree instanceof IfTree) {
            body(tree, ((IfTree) tree).getThenStatement(), false);
            body(tree, ((IfTree) tree).getElseStatement(), false);
        } else if (tree instanceof ForLoopTree) {
            body(tree, ((ForLoopTree) tree).getStatement(), true);
        } else if (tree instanceof EnhancedForLoopTree) {
            body(tree, ((EnhancedForLoopTree) tree).getStatement(), true);
        } else if (tree instanceof WhileLoopTree) {
            body(tree, ((WhileLoopTree) tree).getStatement(), true);
        } else if (tree instanceof DoWhileLoopTree) {
            body(tree, ((DoWhileLoopTree) tree).getStatement(), true);
        } else if (tree instanceof NewArrayTree && !((NewArrayTree) tree).getDimensions().isEmpty()) {
            charge("copies", tree);
        }
        if (probes != null && tree != null && getCurrentPath() != null) {
            probes.put(new TreePath(getCurrentPath(), tree));
        }
        return super.scan(tree, unused);
    }

    private void charge(String work, Tree operand) {
        edits.around(operand, METER + work + "(", ")");
    }

    private boolean isText(ExpressionTree expression) {
        TreePath path = new TreePath(getCurrentPath(), expression);
        return String.valueOf(trees.getTypeMirror(path)).equals("java.lang.String");
    }

    @Override
    public Void visitCompoundAssignment(CompoundAssignmentTree tree, Void unused) {
        if (isText(tree.getVariable())) {
            charge("copies", tree);
        }
        return super.visitCompoundAssignment(tree, unused);
    }

    @Override
    public Void visitAssignment(AssignmentTree tree, Void unused) {
        if (isText(tree.getVariable()) && tree.getExpression().getKind() == Tree.Kind.PLUS) {
            charge("copies", tree);
        }
        return super.visitAssignment(tree, unused);
    }

    @Override
    public Void visitMethodInvocation(MethodInvocationTree call, Void unused) {
        Element method = trees.getElement(new TreePath(getCurrentPath(), call.getMethodSelect()));
        if (call.getMethodSelect() instanceof MemberSelectTree && method instanceof ExecutableElement) {
            libraryCall(call, ((MemberSelectTree) call.getMethodSelect()).getExpression(), (ExecutableElement) method);
        }
        return super.visitMethodInvocation(call, unused);
    }

    private void libraryCall(MethodInvocationTree call, ExpressionTree receiver, ExecutableElement method) {
        String name = method.getSimpleName().toString();
        String owner = method.getEnclosingElement().toString();
        List<? extends ExpressionTree> arguments = call.getArguments();
        boolean isOnText = owner.startsWith("java.lang.String") || owner.endsWith("StringBuilder");
        boolean isOurs = owner.startsWith("java.util.") || isOnText || name.equals("clone");
        if (!isOurs || receiver.toString().equals("super")) {
            return;
        }
        boolean isStatic = method.getModifiers().contains(Modifier.STATIC);
        boolean takesIndex = !arguments.isEmpty() && method.getParameters().get(0).asType().getKind() == TypeKind.INT;
        String work = has(SORTS, name) ? "sorts"
                : has(COPIES, name) ? "copies"
                : has(SCANS, name) && !isOnText && !(name.equals("remove") && arguments.isEmpty()) ? "scans"
                : has(DESCENDS, name) ? "descends"
                : null;
        if (name.equals("substring") || name.startsWith("copyOf")) {
            charge("copies", call);
        } else if (isStatic) {
            // With more arguments, it works on only a part.
            boolean isWhole = !arguments.isEmpty() && arguments.size() <= 2 && owner.matches("java.util.(Arrays|Collections)");
            if (work != null && isWhole) {
                charge(work.equals("descends") ? "halves" : work, arguments.get(0));
            }
        } else if (takesIndex && has(BY_INDEX, name)) {
            edits.around(receiver, METER + "hold(", ")");
            charge(name.equals("get") || name.equals("set") ? "seeks" : "shifts", arguments.get(0));
        } else if (work != null) {
            charge(work, receiver);
        }
    }

    private static boolean has(String words, String word) {
        return Arrays.asList(words.split(" ")).contains(word);
    }
}
