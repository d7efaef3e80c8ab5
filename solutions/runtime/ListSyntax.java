package pincheck;

import com.sun.source.tree.*;
import com.sun.source.util.JavacTask;
import com.sun.source.util.SourcePositions;
import com.sun.source.util.TreeScanner;
import com.sun.source.util.Trees;
import java.nio.charset.StandardCharsets;
import java.util.List;
import javax.tools.JavaCompiler;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;

/** Lists the syntax of the Java file that the argument names, as repair/syntax.hpp says. */
public final class ListSyntax extends TreeScanner<Void, Tree> {
  private final CompilationUnitTree unit;
  private final SourcePositions positions;
  private final String source;
  // For each char of the source, where it begins in UTF-8.
  private final int[] offsets;
  private final StringBuilder listing = new StringBuilder();
  private int depth = 1;

  private ListSyntax(JavacTask task) throws Exception {
    unit = task.parse().iterator().next();
    positions = Trees.instance(task).getSourcePositions();
    source = unit.getSourceFile().getCharContent(true).toString();
    offsets = new int[source.length() + 1];
    for (int at = 0; at < source.length(); at++) {
      char letter = source.charAt(at);
      int bytes = letter < 0x80 ? 1 : letter < 0x800 || Character.isSurrogate(letter) ? 2 : 3;
      offsets[at + 1] = offsets[at] + bytes;
    }
  }

  private static String kindOf(Tree tree) {
    switch (tree.getKind()) {
      case METHOD: case LAMBDA_EXPRESSION: return "function";
      case CLASS: case ENUM: case INTERFACE: return "type";
      case VARIABLE: return "variable";
      case BLOCK: return "block";
      case IF: return "branch";
      case FOR_LOOP: case ENHANCED_FOR_LOOP: case WHILE_LOOP: case DO_WHILE_LOOP: return "loop";
      case RETURN: case BREAK: case CONTINUE: return "jump";
      case EXPRESSION_STATEMENT: return "action";
      case ASSIGNMENT: return "assignment";
      case CONDITIONAL_EXPRESSION: return "conditional";
      case METHOD_INVOCATION: case NEW_CLASS: return "call";
      case ARRAY_ACCESS: return "index";
      case MEMBER_SELECT: return "member";
      case NEW_ARRAY: return ((NewArrayTree) tree).getInitializers() != null ? "list" : "other";
      case INT_LITERAL: case LONG_LITERAL: return "number";
      case STRING_LITERAL: case CHAR_LITERAL: return "text";
      case IDENTIFIER: case BOOLEAN_LITERAL: return "name";
      default:
        if (tree instanceof CompoundAssignmentTree) return "assignment";
        if (tree instanceof BinaryTree) return "binary";
        if (tree instanceof UnaryTree) return "unary";
        return tree instanceof StatementTree ? "other-statement" : "other";
    }
  }

  private static String roleOf(Tree tree, Tree parent) {
    if (parent instanceof IfTree) {
      IfTree branch = (IfTree) parent;
      if (tree == branch.getCondition()) return "condition";
      return tree == branch.getElseStatement() ? "otherwise" : "body";
    }
    if (parent instanceof ForLoopTree) {
      ForLoopTree loop = (ForLoopTree) parent;
      return tree == loop.getCondition() ? "condition" : tree == loop.getStatement() ? "body" : "none";
    }
    if (parent instanceof WhileLoopTree || parent instanceof DoWhileLoopTree) {
      return tree instanceof StatementTree ? "body" : "condition";
    }
    if (parent instanceof EnhancedForLoopTree) {
      return tree == ((EnhancedForLoopTree) parent).getStatement() ? "body" : "none";
    }
    if (parent instanceof ConditionalExpressionTree) {
      return tree == ((ConditionalExpressionTree) parent).getCondition() ? "condition" : "value";
    }
    if (parent instanceof NewArrayTree && ((NewArrayTree) parent).getInitializers() == null) {
      return "size";
    }
    if (parent instanceof MethodTree && tree instanceof BlockTree) return "body";
    boolean takesValue =
        parent instanceof VariableTree || parent instanceof ReturnTree || parent instanceof CaseTree;
    return takesValue ? "value" : "none";
  }

  private static boolean isType(Tree tree, Tree parent) {
    return tree instanceof ModifiersTree
        || parent instanceof VariableTree && tree == ((VariableTree) parent).getType()
        || parent instanceof NewArrayTree && tree == ((NewArrayTree) parent).getType()
        || parent instanceof MethodTree && tree == ((MethodTree) parent).getReturnType();
  }

  private int begin(Tree tree) {
    return (int) Math.max(positions.getStartPosition(unit, tree), 0);
  }

  private int end(Tree tree) {
    return (int) Math.max(positions.getEndPosition(unit, tree), 0);
  }

  private void print(String kind, String role, int begin, int end, Tree declared) {
    Object name = declared instanceof MethodTree ? ((MethodTree) declared).getName() : "";
    Object type = declared != null && declared.getKind() == Tree.Kind.ENUM ? "enum" : "";
    if (declared instanceof VariableTree) {
      name = ((VariableTree) declared).getName();
      type = ((VariableTree) declared).getType();
    }
    listing.append(depth + "\t" + kind + "\t" + role + "\t" + offsets[begin] + "\t" + offsets[end]);
    listing.append("\t" + name + "\t" + type + "\n");
  }

  @Override
  public Void scan(Tree tree, Tree parent) {
    if (tree == null || isType(tree, parent)) return null;
    Tree inner = tree;
    while (inner instanceof ParenthesizedTree) inner = ((ParenthesizedTree) inner).getExpression();
    // The parentheses of an `if` or a `while` are no part of its condition.
    boolean ownsParentheses = parent instanceof StatementTree && roleOf(tree, parent).equals("condition");
    Tree whole = ownsParentheses ? inner : tree;
    print(kindOf(inner), roleOf(tree, parent), begin(whole), end(whole), inner);
    depth++;
    inner.accept(this, inner);
    depth--;
    return null;
  }

  /** The variables of one declaration are siblings that begin at the same place. */
  private void scanStatements(List<? extends StatementTree> statements) {
    for (int at = 0; at < statements.size(); ) {
      Tree first = statements.get(at);
      int after = at + 1;
      while (after < statements.size() && begin(statements.get(after)) == begin(first)) after++;
      int nesting = first instanceof VariableTree ? 1 : 0;
      if (nesting > 0) print("declaration", "none", begin(first), end(statements.get(after - 1)), null);
      depth += nesting;
      while (at < after) scan(statements.get(at++), null);
      depth -= nesting;
    }
  }

  @Override
  public Void visitBlock(BlockTree block, Tree self) {
    scanStatements(block.getStatements());
    return null;
  }

  @Override
  @SuppressWarnings("deprecation")
  public Void visitSwitch(SwitchTree choice, Tree self) {
    scan(choice.getExpression(), self);
    print("block", "body", source.indexOf('{', end(choice.getExpression())), end(choice), null);
    depth++;
    for (CaseTree label : choice.getCases()) {
      // An arrow's case has no list of statements.
      List<? extends StatementTree> statements = label.getStatements();
      boolean isBare = statements == null || statements.isEmpty();
      int end = isBare ? end(label) : source.lastIndexOf(':', begin(statements.get(0))) + 1;
      print("label", "none", begin(label), end, null);
      depth++;
      if (statements == null) label.accept(this, label);
      else scan(label.getExpression(), label);
      depth--;
      if (!isBare) scanStatements(statements);
    }
    depth--;
    return null;
  }

  public static void main(String[] words) throws Exception {
    JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
    StandardJavaFileManager manager =
        compiler.getStandardFileManager(null, null, StandardCharsets.UTF_8);
    ListSyntax lister =
        new ListSyntax(
            (JavacTask) compiler.getTask(null, manager, null, null, null, manager.getJavaFileObjects(words[0])));
    lister.scan(lister.unit.getTypeDecls(), null);
    System.out.write(lister.listing.toString().getBytes(StandardCharsets.UTF_8));
    System.out.flush();
  }
}
