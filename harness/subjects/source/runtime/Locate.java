package pincheck;

import java.lang.management.ManagementFactory;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;

/**
 * Runs the main class that its argument names, to see where it is stuck. locator.hpp has the format
 * of what it prints.
 */
public final class Locate {
  private static final int MAX_SAMPLES = 3000;
  // On a busy machine each sample costs the solution a whole time slice, and its time is limited.
  private static final long MAX_SAMPLING_NANOS = 1_000_000_000;

  public static void main(String[] words) throws ReflectiveOperationException {
    Thread.setDefaultUncaughtExceptionHandler((thread, error) -> onError(error));
    Thread watcher = new Thread(Locate::watch);
    watcher.setDaemon(true);
    watcher.start();
    Method main = Class.forName(words[0]).getMethod("main", String[].class);
    main.setAccessible(true);
    main.invoke(null, (Object) new String[0]);
  }

  private static void onError(Throwable error) {
    while (error.getCause() != null) error = error.getCause();
    if (error instanceof StackOverflowError) report("recursion", ownFrames(error.getStackTrace()));
  }

  /** The loop is in the outermost frame that still moves: those above it wait for it for ever. */
  private static void watch() {
    Thread busy = busyThread();
    List<List<StackTraceElement>> samples = new ArrayList<>();
    long end = cpuTimeOf(busy) + MAX_SAMPLING_NANOS;
    do {
      samples.add(ownFrames(busy.getStackTrace()));
    } while (samples.size() < MAX_SAMPLES && cpuTimeOf(busy) < end);
    List<StackTraceElement> places = new ArrayList<>();
    for (int depth = 0; places.stream().distinct().count() < 2; ++depth) {
      List<StackTraceElement> deeper = new ArrayList<>();
      for (List<StackTraceElement> sample : samples) {
        if (depth < sample.size()) deeper.add(sample.get(depth));
      }
      if (deeper.size() < samples.size()) break;
      places = deeper;
    }
    report("loop", places);
  }

  /** Waits until a thread that runs the solution has used up the time given. */
  private static Thread busyThread() {
    long wait = Long.parseLong(System.getenv("PINCHECK_WAIT_MS")) * 1_000_000;
    while (true) {
      for (Map.Entry<Thread, StackTraceElement[]> each : Thread.getAllStackTraces().entrySet()) {
        long used = cpuTimeOf(each.getKey());
        if (used > wait && !ownFrames(each.getValue()).isEmpty()) return each.getKey();
      }
      LockSupport.parkNanos(20_000_000);
    }
  }

  private static long cpuTimeOf(Thread thread) {
    return ManagementFactory.getThreadMXBean().getThreadCpuTime(thread.getId());
  }

  /** The outermost first. */
  private static List<StackTraceElement> ownFrames(StackTraceElement[] stack) {
    List<StackTraceElement> own = new ArrayList<>();
    for (int at = stack.length - 1; at >= 0; --at) {
      String type = stack[at].getClassName();
      boolean isForeign =
          type.startsWith("java.") || type.startsWith("jdk.") || type.startsWith("sun.") || type.startsWith("pincheck.");
      if (!isForeign && stack[at].getLineNumber() > 0) own.add(stack[at]);
    }
    return own;
  }

  private static void report(String kind, List<StackTraceElement> places) {
    Map<StackTraceElement, Integer> counts = new HashMap<>();
    for (StackTraceElement place : places) counts.merge(place, 1, Integer::sum);
    counts.forEach(
        (place, count) ->
            System.err.printf("%npincheck: %s %d %d %s%n", kind, count, place.getLineNumber(), place.getMethodName()));
    Runtime.getRuntime().halt(0);
  }
}
