package hyper.core.vectors;

import com.sun.management.HotSpotDiagnosticMXBean;
import java.lang.management.ManagementFactory;

/** What this JVM does quickly. Where it must emulate an instruction, that is many times slower. */
final class Processor {
  static final boolean HAS_FMA = option("UseFMA").equals("true");

  private Processor() {}

  /** Whether the Vector API is present, and so is the compiler that makes instructions of it. */
  static boolean hasSimd() {
    try {
      Class.forName("jdk.incubator.vector.FloatVector", false, Processor.class.getClassLoader());
    } catch (ClassNotFoundException absent) {
      return false;
    }
    return HAS_FMA && option("TieredStopAtLevel").equals("4");
  }

  private static String option(String name) {
    try {
      HotSpotDiagnosticMXBean vm =
          ManagementFactory.getPlatformMXBean(HotSpotDiagnosticMXBean.class);
      return vm == null ? "" : vm.getVMOption(name).getValue();
    } catch (IllegalArgumentException | LinkageError notHotSpot) {
      return "";
    }
  }
}
