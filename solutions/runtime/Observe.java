package pincheck;

import java.io.FileNotFoundException;
import java.io.PrintStream;
import java.util.Arrays;

/** Counts the rounds of each loop apart. process/meter.hpp has the form in which it writes them. */
final class Observe extends Count {
  private long ticksLeft = maxTicks;
  private long[] roundsByLine = new long[0];

  Observe() {
    // Every tick is now one too many, so the counter tells of each.
    maxTicks = 0;
  }

  @Override
  void onExcess(int first, int last) {
    if (first >= roundsByLine.length) roundsByLine = Arrays.copyOf(roundsByLine, 2 * first);
    ++roundsByLine[first];
    if (--ticksLeft >= 0) return;
    write();
    super.onExcess(first, last);
  }

  @Override
  public void run() {
    write();
    super.run();
  }

  private void write() {
    try (PrintStream file = new PrintStream(System.getenv("PINCHECK_OBSERVATION"))) {
      for (int line = 0; line < roundsByLine.length; ++line) {
        if (roundsByLine[line] > 0) file.print("count " + line + " " + roundsByLine[line] + "\n");
      }
    } catch (FileNotFoundException unwritable) {
      // The run still counts; it only teaches nothing.
    }
  }
}
