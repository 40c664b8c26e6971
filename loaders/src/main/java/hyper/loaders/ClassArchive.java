package hyper.loaders;

import com.sun.management.HotSpotDiagnosticMXBean;
import hyper.loaders.console.Console;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.Writer;
import java.lang.ProcessBuilder.Redirect;
import java.lang.management.ManagementFactory;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import org.apache.commons.io.FileUtils;

/**
 * The JVM's class-data archive of the libraries, which halves the start of Neo4j. It fits one JVM
 * and one place on disk, so it cannot be shipped. A background process makes it: a rehearsal lists
 * the classes that the demo loads, and the JVM archives them. Hyper's own are left out, so the
 * archive outlasts a rebuild.
 */
record ClassArchive(Path file) {
  private static final String PROPERTY = "hyper.classArchive";
  private static final boolean UNIX = File.separatorChar == '/';
  private static final Pattern PLAIN = Pattern.compile("[\\w/.-]*");

  /** Longer than an attempt takes, so that commands do not start several. */
  private static final Duration ATTEMPT = Duration.ofMinutes(10);

  /** After an attempt that failed or was killed. */
  private static final Duration RETRY = Duration.ofHours(1);

  /** The JVM writes some lines of the class list that are too long for it to read. */
  private static final int LONGEST_LINE = 4000;

  /** The archive that the launcher named, if it named one. */
  static Optional<ClassArchive> ofLauncher() {
    return Optional.ofNullable(System.getProperty(PROPERTY))
        .map(name -> new ClassArchive(Path.of(name).toAbsolutePath()));
  }

  /** Starts a rehearsal, unless the archive fits this JVM and these libraries. */
  void renewInBackground() {
    try {
      String fit = fit();
      if (isDue(fit)) {
        FileUtils.createParentDirectories(file.toFile());
        Files.deleteIfExists(file);
        Files.writeString(beside(".fit"), fit);
        Path conf = lib().resolveSibling("conf");
        java(
            "@" + conf.resolve("jvm.options"),
            "@" + conf.resolve("short.options"),
            "-Djava.io.tmpdir=" + System.getProperty("java.io.tmpdir"),
            "-XX:DumpLoadedClassList=" + beside(".loaded"),
            "-cp",
            wildcard() + File.pathSeparator + classPath().get(classPath().size() - 1),
            ClassArchive.class.getName(),
            file.toString());
      }
    } catch (IOException | IllegalArgumentException unable) {
      // A read-only cache, or another kind of JVM: commands work without the archive.
    }
  }

  /** The rehearsal: runs the demo unseen, and then writes the archive that its argument names. */
  public static void main(String[] arguments) throws IOException, InterruptedException {
    PrintWriter unseen = new PrintWriter(Writer.nullWriter());
    int status =
        Hyper.run(new Console(InputStream.nullInputStream(), unseen, unseen, Map.of(), 0), "demo");
    if (status == 0) {
      new ClassArchive(Path.of(arguments[0])).write();
    }
    System.exit(status);
  }

  private void write() throws IOException, InterruptedException {
    Path list = beside(".list");
    Path draft = beside("." + ProcessHandle.current().pid());
    List<String> loaded = Files.readAllLines(beside(".loaded"), StandardCharsets.ISO_8859_1);
    Files.write(
        list,
        loaded.stream().filter(line -> line.length() < LONGEST_LINE).toList(),
        StandardCharsets.ISO_8859_1);
    if (dump(list, draft)) {
      // The JVM makes it read-only, and Windows replaces no such file.
      draft.toFile().setWritable(true);
      Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
    }
    for (Path scrap : List.of(draft, list, beside(".loaded"))) {
      scrap.toFile().delete();
    }
  }

  /**
   * Java 17 leaves out the classes of a jar whose path a URL escapes, as it does spaces and CJK. So
   * it archives copies, whose folder then becomes a link: at a start, the JVM finds both paths to
   * be the same files.
   */
  private boolean dump(Path list, Path draft) throws IOException, InterruptedException {
    if (!UNIX || PLAIN.matcher(lib().toString()).matches()) {
      return dump(list, draft, wildcard());
    }
    Path alias = beside(".lib");
    remove(alias);
    Files.createDirectory(alias);
    List<String> copies = new ArrayList<>();
    for (String library : libraries()) {
      Path copy = alias.resolve(Path.of(library).getFileName());
      copies.add(Files.copy(Path.of(library), copy, StandardCopyOption.COPY_ATTRIBUTES).toString());
    }
    boolean done = dump(list, draft, String.join(File.pathSeparator, copies));
    remove(alias);
    Files.createSymbolicLink(alias, lib());
    return done;
  }

  private static boolean dump(Path list, Path draft, String classPath)
      throws IOException, InterruptedException {
    Process dump =
        java(
            "-Xshare:dump",
            "-XX:+UseSerialGC",
            "-XX:SharedClassListFile=" + list,
            "-XX:SharedArchiveFile=" + draft,
            "-cp",
            classPath);
    return dump.waitFor() == 0;
  }

  /** Deletes the copies, or the link without what it leads to. */
  private static void remove(Path alias) throws IOException {
    if (Files.isDirectory(alias, LinkOption.NOFOLLOW_LINKS)) {
      FileUtils.deleteDirectory(alias.toFile());
    }
    Files.deleteIfExists(alias);
  }

  private boolean isDue(String fit) throws IOException {
    Path last = beside(".fit");
    if (!Files.exists(last)) {
      return true;
    }
    Duration age = Duration.between(Files.getLastModifiedTime(last).toInstant(), Instant.now());
    return Files.readString(last).equals(fit)
        ? !Files.exists(file) && age.compareTo(RETRY) > 0
        : age.compareTo(ATTEMPT) > 0;
  }

  /** All that the JVM compares before it uses an archive. */
  private static String fit() {
    StringBuilder fit = new StringBuilder(System.getProperty("java.home"));
    fit.append(' ').append(System.getProperty("java.vm.version")).append(' ').append(pointers());
    for (String library : libraries()) {
      fit.append('\n').append(library).append(' ').append(new File(library).lastModified());
    }
    return fit.toString();
  }

  /** A heap of 32 GB or more has wider pointers, and needs an archive made with them. */
  private static String pointers() {
    String compressed =
        ManagementFactory.getPlatformMXBean(HotSpotDiagnosticMXBean.class)
            .getVMOption("UseCompressedOops")
            .getValue();
    return Boolean.parseBoolean(compressed) ? "-XX:+UseCompressedOops" : "-XX:-UseCompressedOops";
  }

  private static List<String> classPath() {
    return List.of(System.getProperty("java.class.path").split(File.pathSeparator, -1));
  }

  /** The launcher puts Hyper's own jar last. */
  private static List<String> libraries() {
    List<String> all = classPath();
    return all.subList(0, all.size() - 1);
  }

  private static Path lib() {
    return Objects.requireNonNull(Path.of(libraries().get(0)).getParent());
  }

  /** Written out, the libraries might not fit on a command line of Windows. */
  private static String wildcard() {
    return lib() + File.separator + "*";
  }

  private static Process java(String... arguments) throws IOException {
    List<String> command = new ArrayList<>(UNIX ? List.of("nice") : List.of());
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(List.of("-Xmx1g", pointers()));
    command.addAll(List.of(arguments));
    return new ProcessBuilder(command)
        .redirectOutput(Redirect.DISCARD)
        .redirectError(Redirect.DISCARD)
        .start();
  }

  private Path beside(String ending) {
    return file.resolveSibling(file.getFileName() + ending);
  }
}
