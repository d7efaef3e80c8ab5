package pincheck;

import com.sun.jdi.AbsentInformationException;
import com.sun.jdi.Bootstrap;
import com.sun.jdi.Location;
import com.sun.jdi.ReferenceType;
import com.sun.jdi.VirtualMachine;
import com.sun.jdi.connect.Connector;
import com.sun.jdi.connect.LaunchingConnector;
import com.sun.jdi.event.BreakpointEvent;
import com.sun.jdi.event.ClassPrepareEvent;
import com.sun.jdi.event.Event;
import com.sun.jdi.event.EventSet;
import com.sun.jdi.event.VMDisconnectEvent;
import com.sun.jdi.request.ClassPrepareRequest;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.util.Map;

/**
 * Runs the class that its argument names under the JDK's debugger, with a breakpoint on each line
 * until that has run. lines.cpp has the form in which it notes them.
 */
public final class Lines {
  private static final String[] FOREIGN = {"java.*", "javax.*", "jdk.*", "sun.*", "com.sun.*", "pincheck.*"};

  private Lines() {}

  public static void main(String[] words) throws Exception {
    VirtualMachine machine = launch(words[0]);
    ClassPrepareRequest ownClasses = machine.eventRequestManager().createClassPrepareRequest();
    for (String pattern : FOREIGN) ownClasses.addClassExclusionFilter(pattern);
    ownClasses.enable();
    try (PrintStream notes = new PrintStream(new FileOutputStream("lines.txt", true))) {
      while (true) {
        EventSet events = machine.eventQueue().remove();
        for (Event event : events) {
          if (event instanceof VMDisconnectEvent) System.exit(machine.process().waitFor());
          if (event instanceof ClassPrepareEvent) watch(((ClassPrepareEvent) event).referenceType(), notes);
          if (!(event instanceof BreakpointEvent)) continue;
          notes.println(((BreakpointEvent) event).location().lineNumber() + " 1");
          event.request().disable();
        }
        events.resume();
      }
    }
  }

  private static VirtualMachine launch(String mainClass) throws Exception {
    LaunchingConnector connector = Bootstrap.virtualMachineManager().defaultConnector();
    Map<String, Connector.Argument> settings = connector.defaultArguments();
    settings.get("options").setValue("-Xss64m -Xmx256m -XX:+UseSerialGC -cp classes");
    settings.get("main").setValue(mainClass);
    VirtualMachine machine = connector.launch(settings);
    pump(System.in, machine.process().getOutputStream());
    pump(machine.process().getInputStream(), System.out);
    pump(machine.process().getErrorStream(), System.err);
    return machine;
  }

  private static void watch(ReferenceType type, PrintStream notes) {
    try {
      for (Location line : type.allLineLocations()) {
        // The compiler adds a constructor to a class that has none.
        if (line.method().isConstructor() && line.method().allLineLocations().size() == 1) continue;
        notes.println(line.lineNumber() + " 0");
        type.virtualMachine().eventRequestManager().createBreakpointRequest(line).enable();
      }
    } catch (AbsentInformationException generated) {
      // A lambda's class has no lines.
    }
  }

  private static void pump(InputStream from, OutputStream to) {
    Runnable copy = () -> {
      byte[] bytes = new byte[1 << 16];
      try (OutputStream closed = to) {
        for (int count; (count = from.read(bytes)) > 0; ) closed.write(bytes, 0, count);
      } catch (IOException ended) {
        // The solution need not read all of its input.
      }
    };
    new Thread(copy).start();
  }
}
