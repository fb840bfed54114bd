package versus_;

import com.sun.source.tree.BlockTree;
import com.sun.source.tree.CaseTree;
import com.sun.source.tree.DoWhileLoopTree;
import com.sun.source.tree.EnhancedForLoopTree;
import com.sun.source.tree.ForLoopTree;
import com.sun.source.tree.IfTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.NewArrayTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.WhileLoopTree;
import com.sun.source.util.TreeScanner;
import java.util.ArrayList;
import java.util.List;

/** Gives each statement of a source a counter of Count's. */
final class Statements extends TreeScanner<Void, Void> {
    private static final String COUNT = "versus_.Count.";

    /** Each statement's line, one to a row. */
    final StringBuilder lines = new StringBuilder();

    private final Edits edits;
    private final List<Tree> functions = new ArrayList<>();
    private int counted;

    Statements(Edits edits) {
        this.edits = edits;
    }

    private String count(Tree tree) {
        lines.append(edits.line(tree)).append('\n');
        return COUNT + "at(" + ++counted + ");";
    }

    private void statements(List<? extends StatementTree> all, boolean isFunction) {
        List<StatementTree> statements = new ArrayList<>(all);
        statements.removeIf(statement -> edits.end(statement) < 0 || Instrument.mustBeFirst(statement));
        if (isFunction && !statements.isEmpty()) {
            String caller = "versusCaller" + functions.size() + "_";
            edits.around(statements.get(0), "long " + caller + " = " + COUNT + "enter(); try {", "");
            edits.around(statements.get(statements.size() - 1), "", "} finally {" + COUNT + "leave(" + caller + ");}");
        }
        for (StatementTree statement : statements) {
            edits.around(statement, count(statement), "");
        }
    }

    /** A body without braces is given some. */
    private void body(StatementTree body, String before) {
        if (body != null) {
            edits.around(body, "{" + before + (body instanceof BlockTree ? "" : count(body)), "}");
        }
    }

    private void keep(Tree made) {
        edits.around(made, COUNT + "kept(" + edits.line(made) + ", ", ")");
    }

    @Override
    public Void scan(Tree tree, Void unused) {
        if (tree instanceof MethodTree) {
            functions.add(((MethodTree) tree).getBody());
        } else if (tree instanceof LambdaExpressionTree) {
            functions.add(((LambdaExpressionTree) tree).getBody());
        } else if (tree instanceof BlockTree) {
            statements(((BlockTree) tree).getStatements(), functions.contains(tree));
        } else if (tree instanceof CaseTree && ((CaseTree) tree).getStatements() != null) {
            statements(((CaseTree) tree).getStatements(), false);
        } else if (tree instanceof IfTree) {
            body(((IfTree) tree).getThenStatement(), "");
            body(((IfTree) tree).getElseStatement(), "");
        } else if (tree instanceof ForLoopTree) {
            body(((ForLoopTree) tree).getStatement(), count(tree));
        } else if (tree instanceof EnhancedForLoopTree) {
            body(((EnhancedForLoopTree) tree).getStatement(), count(tree));
        } else if (tree instanceof WhileLoopTree) {
            body(((WhileLoopTree) tree).getStatement(), count(tree));
        } else if (tree instanceof DoWhileLoopTree) {
            body(((DoWhileLoopTree) tree).getStatement(), count(tree));
        } else if (tree instanceof NewArrayTree && !((NewArrayTree) tree).getDimensions().isEmpty()) {
            keep(tree);
            edits.around(tree, COUNT + "made(" + (((NewArrayTree) tree).getDimensions().size() - 1) + ", ", ")");
        } else if (tree instanceof NewClassTree && edits.startsWith(tree, "new ")) {
            keep(tree);
        } else if (tree instanceof MethodInvocationTree) {
            Tree method = ((MethodInvocationTree) tree).getMethodSelect();
            if (method instanceof MemberSelectTree && ((MemberSelectTree) method).getIdentifier().contentEquals("clone")) {
                edits.around(tree, COUNT + "made(", ")");
            }
        }
        return super.scan(tree, unused);
    }
}
