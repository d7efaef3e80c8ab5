package pincheck;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintStream;

/**
 * Compiled with a Java solution, in a copy of which every loop calls tick in each round.
 * process/meter.hpp has the protocol.
 */
public class Count extends Thread {
  static final PrintStream ERRORS = new PrintStream(new FileOutputStream(FileDescriptor.err));

  static long ticks;
  static long maxTicks = Long.MAX_VALUE;
  static Count listener = new Count();

  static {
    String limit = System.getenv("PINCHECK_MAX_TICKS");
    if (limit != null) maxTicks = Long.parseLong(limit);
    if (System.getenv("PINCHECK_OBSERVATION") != null) listener = new Observe();
    Runtime.getRuntime().addShutdownHook(listener);
  }

  /** Takes the first and the last line of the loop, and is never true. */
  public static boolean tick(int first, int last) {
    if (++ticks > maxTicks) listener.onExcess(first, last);
    return false;
  }

  void onExcess(int first, int last) {
    // The answers so far show which case hung.
    System.out.flush();
    ERRORS.print("\npincheck: out of ticks\n");
    Runtime.getRuntime().halt(1);
  }

  @Override
  public void run() {
    ERRORS.print("\npincheck: ticks " + ticks + "\n");
  }
}
