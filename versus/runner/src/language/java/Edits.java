package versus_;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.Trees;
import java.io.IOException;
import java.util.Map;
import java.util.TreeMap;

/** Changes to the text of a source, by its trees. No line moves. */
final class Edits {
    private final Trees trees;
    private final CompilationUnitTree unit;
    private final StringBuilder text;
    private final TreeMap<Integer, String> insertions = new TreeMap<>();

    Edits(Trees trees, CompilationUnitTree unit) throws IOException {
        this.trees = trees;
        this.unit = unit;
        text = new StringBuilder(unit.getSourceFile().getCharContent(true));
    }

    int start(Tree tree) {
        return (int) trees.getSourcePositions().getStartPosition(unit, tree);
    }

    /** What the compiler has made up has no end. */
    int end(Tree tree) {
        return (int) trees.getSourcePositions().getEndPosition(unit, tree);
    }

    boolean startsWith(Tree tree, String word) {
        return end(tree) >= 0 && text.substring(start(tree), end(tree)).startsWith(word);
    }

    long lineAt(int place) {
        return unit.getLineMap().getLineNumber(place);
    }

    long line(Tree tree) {
        return lineAt(start(tree));
    }

    /** An outer tree must be edited before those inside it. */
    void around(Tree tree, String before, String after) {
        if (end(tree) >= 0) {
            insertions.merge(start(tree), before, String::concat);
            insertions.merge(end(tree), after, (outer, inner) -> inner + outer);
        }
    }

    void erase(int from, int to) {
        for (int at = from; at < to; at++) {
            text.setCharAt(at, text.charAt(at) == '\n' ? '\n' : ' ');
        }
    }

    String apply() {
        for (Map.Entry<Integer, String> insertion : insertions.descendingMap().entrySet()) {
            text.insert(insertion.getKey().intValue(), insertion.getValue());
        }
        return text.toString();
    }
}
