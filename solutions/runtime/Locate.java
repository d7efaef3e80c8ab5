package pincheck;

import java.lang.management.ManagementFactory;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Runs the main class that its argument names, to see where it is stuck. locator.hpp has the format
 * of what it prints.
 */
public final class Locate extends Count implements Thread.UncaughtExceptionHandler {
  private static final int TICKS_BETWEEN_LOOKS = 10_000;
  private static final int WATCHED_TICKS = 200_000;

  private final long waitNanos = Long.parseLong(System.getenv("PINCHECK_WAIT_MS")) * 1_000_000;
  private final Set<Integer> seenLoops = new HashSet<>();
  private final List<String> places = new ArrayList<>();
  private int leastDepth = Integer.MAX_VALUE;
  private int watched;

  public static void main(String[] words) throws ReflectiveOperationException {
    Locate watcher = new Locate();
    Thread.setDefaultUncaughtExceptionHandler(watcher);
    listener = watcher;
    maxTicks = 0;
    Method main = Class.forName(words[0]).getMethod("main", String[].class);
    main.setAccessible(true);
    main.invoke(null, (Object) new String[0]);
  }

  /** The loop is in the outermost method that still runs: those above it wait for it for ever. */
  @Override
  void onExcess(int first, int last) {
    if (watched == 0 && ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() < waitNanos) {
      maxTicks += TICKS_BETWEEN_LOOKS;
      return;
    }
    if (++watched == WATCHED_TICKS) report("loop");
    if (!seenLoops.add(first)) return;
    List<StackTraceElement> stack = ownFrames(new Throwable());
    if (stack.size() > leastDepth) return;
    if (stack.size() < leastDepth) places.clear();
    leastDepth = stack.size();
    places.add(first + " " + stack.get(0).getMethodName());
    places.add(last + " " + stack.get(0).getMethodName());
  }

  @Override
  public void uncaughtException(Thread thread, Throwable error) {
    while (error.getCause() != null) error = error.getCause();
    if (!(error instanceof StackOverflowError)) return;
    places.clear();
    for (StackTraceElement frame : ownFrames(error)) {
      places.add(frame.getLineNumber() + " " + frame.getMethodName());
    }
    report("recursion");
  }

  /** The innermost first. */
  private static List<StackTraceElement> ownFrames(Throwable thrown) {
    List<StackTraceElement> own = new ArrayList<>();
    for (StackTraceElement frame : thrown.getStackTrace()) {
      String type = frame.getClassName();
      boolean isForeign =
          type.startsWith("java.") || type.startsWith("jdk.") || type.startsWith("sun.") || type.startsWith("pincheck.");
      if (!isForeign && frame.getLineNumber() > 0) own.add(frame);
    }
    return own;
  }

  private void report(String kind) {
    Map<String, Integer> counts = new HashMap<>();
    for (String place : places) counts.put(place, counts.getOrDefault(place, 0) + 1);
    for (String place : counts.keySet()) {
      ERRORS.print("\npincheck: " + kind + " " + counts.get(place) + " " + place + "\n");
    }
    Runtime.getRuntime().halt(0);
  }
}
