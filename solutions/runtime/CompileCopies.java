package pincheck;

import java.io.File;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticListener;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;

/**
 * Compiles as many of the files as can be, into the folder that the first argument names. javac
 * writes nothing after an error, and is slow to start, so it is asked again here without the culprits.
 */
public final class CompileCopies {
  private CompileCopies() {}

  public static void main(String[] words) {
    JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
    StandardJavaFileManager manager =
        compiler.getStandardFileManager(null, null, StandardCharsets.UTF_8);
    List<String> options =
        Arrays.asList("-d", words[0], "-nowarn", "-proc:none", "-g:none", "-Xmaxerrs", "100000",
            "-XDstringConcat=inline", "-XDshould-stop.ifError=FLOW", "-XDcompilePolicy=simple");
    List<JavaFileObject> files = new ArrayList<>();
    for (int at = 1; at < words.length; at++) {
      manager.getJavaFileObjects(new File(words[at])).forEach(files::add);
    }
    List<JavaFileObject> culprits = new ArrayList<>();
    DiagnosticListener<JavaFileObject> blame =
        complaint -> {
          if (complaint.getKind() == Diagnostic.Kind.ERROR) culprits.add(complaint.getSource());
        };
    while (!files.isEmpty() && !compiler.getTask(null, manager, blame, options, null, files).call()) {
      if (!files.removeAll(culprits)) System.exit(1);
    }
  }
}
