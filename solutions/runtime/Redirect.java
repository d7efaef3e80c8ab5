package pincheck;

import java.io.File;
import java.io.InputStream;
import java.nio.file.Path;

/**
 * Compiled with a Java solution, in a copy of which these calls wrap whatever names a file. The
 * generic forms let streams and descriptors through untouched.
 */
public final class Redirect {
  // RunCopies changes these for each run.
  static InputStream judgesInput = System.in;
  static String inputFile = "/dev/stdin";

  private Redirect() {}

  public static String reading(String name) {
    System.err.println("pincheck: redirected input");
    return inputFile;
  }

  public static File reading(File file) {
    return new File(reading(""));
  }

  public static Path reading(Path path) {
    return reading(new File("")).toPath();
  }

  public static <T> T reading(T other) {
    return other;
  }

  /** A Scanner takes a string for the text itself, not for a name. */
  public static File scanning(File file) {
    return reading(file);
  }

  public static Path scanning(Path path) {
    return reading(path);
  }

  public static <T> T scanning(T other) {
    return other;
  }

  public static InputStream replacingInput(InputStream replacement) {
    reading("");
    return judgesInput;
  }

  public static String writing(String name) {
    System.err.println("pincheck: redirected output");
    return "redirected-output";
  }

  public static File writing(File file) {
    return new File(writing(""));
  }

  public static Path writing(Path path) {
    return writing(new File("")).toPath();
  }

  public static <T> T writing(T other) {
    return other;
  }
}
