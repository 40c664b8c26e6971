package hyper.loaders;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.ArchConfiguration;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** Who may depend on whom. This module sees all the others. */
class ArchitectureTest {
  private static JavaClasses classes;

  @BeforeAll
  static void importClasses() {
    ArchConfiguration.get().setResolveMissingDependenciesFromClassPath(false);
    classes =
        new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("hyper.core", "hyper.readers", "hyper.procedures", "hyper.loaders");
  }

  private static void forbid(String from, String... targets) {
    noClasses()
        .that()
        .resideInAPackage(from)
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage(targets)
        .check(classes);
  }

  @Test
  void coreStandsAlone() {
    forbid(
        "hyper.core..",
        "hyper.readers..",
        "hyper.procedures..",
        "hyper.loaders..",
        "org.neo4j..",
        "picocli..");
  }

  @Test
  void readersKnowOnlyCore() {
    forbid("hyper.readers..", "hyper.procedures..", "hyper.loaders..", "org.neo4j..", "picocli..");
  }

  @Test
  void thePluginKnowsOnlyCoreAndOpensNoFileOrSocket() {
    forbid(
        "hyper.procedures..",
        "hyper.readers..",
        "hyper.loaders..",
        "picocli..",
        "java.nio.file..",
        "java.net..");
  }

  @Test
  void theCommandReachesTheGraphThroughOneInterface() {

    noClasses()
        .that()
        .resideInAPackage("hyper.loaders..")
        .and()
        .resideOutsideOfPackage("hyper.loaders.database")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("org.neo4j..", "hyper.procedures..")
        .check(classes);
  }

  @Test
  void onlyTheJobKnowsSpark() {
    forbid("hyper..", "hyper.spark..", "org.apache.spark..", "org.apache.hadoop..", "scala..");
  }

  @Test
  void packagesFormNoCycle() {
    // Each package is a slice of its own, a module's root package too.
    slices().matching("hyper.(**)").should().beFreeOfCycles().check(classes);
  }
}
