package pincheck;

import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.BitSet;

/**
 * Runs copies of a solution, each run with static fields of its own. The arguments are the folder of
 * their classes and the name of the main one. repair/copies/batch.hpp has the protocol.
 */
public final class RunCopies extends Count {
  private static final FileOutputStream OUTPUT = new FileOutputStream(FileDescriptor.out);
  private static final PrintStream REPORTS = new PrintStream(OUTPUT);
  private static final Error OUT_OF_TICKS = new Error("out of ticks");
  private static final BitSet PROBES = new BitSet();

  public static void ran(int probe) {
    if (!PROBES.get(probe)) REPORTS.print("\npincheck: ran " + probe + "\n");
    PROBES.set(probe);
  }

  @Override
  void onExcess(int first, int last) {
    throw OUT_OF_TICKS;
  }

  private static void prepare(String inputFile, long limit) throws Exception {
    Redirect.inputFile = inputFile;
    Redirect.judgesInput = new ByteArrayInputStream(Files.readAllBytes(Paths.get(inputFile)));
    System.setIn(Redirect.judgesInput);
    // Many solutions close their output, which the next one needs.
    System.setOut(
        new PrintStream(OUTPUT) {
          @Override
          public void close() {}
        });
    PROBES.clear();
    ticks = 0;
    maxTicks = limit;
  }

  private static boolean succeeds(URL classes, String mainClass) {
    try (URLClassLoader loader = new URLClassLoader(new URL[] {classes})) {
      Method main = loader.loadClass(mainClass).getMethod("main", String[].class);
      main.setAccessible(true);
      main.invoke(null, (Object) new String[0]);
      return ticks <= maxTicks;
    } catch (Throwable failure) {
      return false;
    }
  }

  public static void main(String[] words) throws Exception {
    listener = new RunCopies();
    URL classes = Paths.get(words[0]).toUri().toURL();
    BufferedReader orders = new BufferedReader(new InputStreamReader(System.in));
    for (String line; (line = orders.readLine()) != null; ) {
      String[] order = line.split(" ");
      prepare(order[1], Long.parseLong(order[2]));
      int status = succeeds(classes, "copy" + order[0] + "." + words[1]) ? 0 : 1;
      REPORTS.print("\npincheck: ticks " + ticks + "\npincheck: ended " + status + "\n");
    }
  }
}
