package org.lifescope;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.util.Arrays;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Holds the layout that docs/architecture.md describes, which a shaded jar no longer does. */
class ArchitectureTest {
  private static final String CORE = "text rule pattern format engine analysis raster";
  private static final String BELOW_EXPLORER =
      "platform settings picture library session navigation";
  private static final String HEADLESS = "explorer " + BELOW_EXPLORER;
  private static final String DESKTOP = "cli view ui " + HEADLESS;

  private static final JavaClasses PRODUCT =
      new ClassFileImporter()
          .withImportOption(location -> !location.contains("/test-classes/"))
          .importPackages("org.lifescope");

  @ParameterizedTest
  @CsvSource({
    "text, ''",
    "rule, text",
    "pattern, text rule",
    "format, text rule pattern",
    "engine, text rule pattern",
    "analysis, text rule pattern engine format",
    "raster, rule pattern",
    "platform, " + CORE,
    "picture, platform " + CORE,
    "settings, platform picture " + CORE,
    "library, platform picture settings " + CORE,
    "session, " + CORE,
    "navigation, session picture " + CORE,
    "explorer, " + BELOW_EXPLORER + " " + CORE,
    "view, " + HEADLESS + " " + CORE,
    "ui, view " + HEADLESS + " " + CORE,
    "cli, ui " + HEADLESS + " " + CORE
  })
  void dependenciesPointOneWay(String user, String mayUse) {
    String[] allowed = packages(user + " " + mayUse);
    String[] others =
        Stream.of(packages(CORE + " " + DESKTOP))
            .filter(other -> !Arrays.asList(allowed).contains(other))
            .toArray(String[]::new);
    forbid(user, others);
  }

  @Test
  void everyClassIsInAKnownPackage() {
    classes().should().resideInAnyPackage(packages(CORE + " " + DESKTOP)).check(PRODUCT);
  }

  @Test
  void desktopUsesOnlyWhatCoreExports() {
    forbid(
        DESKTOP,
        Stream.of(CORE.split(" "))
            .map(name -> "org.lifescope." + name + ".*..")
            .toArray(String[]::new));
  }

  @Test
  void onlyTheWindowUsesLibGdx() {
    forbid(CORE + " cli " + HEADLESS, "com.badlogic..", "org.lwjgl..");
  }

  @Test
  void aSessionStartsNoThread() {
    noClasses()
        .that()
        .resideInAnyPackage(packages("session"))
        .should()
        .dependOnClassesThat()
        .haveNameMatching("java.util.concurrent.*(Executor|Future).*")
        .orShould()
        .callMethod(Thread.class, "start")
        .check(PRODUCT);
  }

  @Test
  void onlyThePlatformCollectsGarbageAndNobodyMakesUpAnOutOfMemoryError() {
    noClasses()
        .that()
        .resideOutsideOfPackages(packages("platform"))
        .should()
        .callMethod(System.class, "gc")
        .orShould()
        .callMethod(Runtime.class, "gc")
        .check(PRODUCT);
    noClasses()
        .should()
        .callConstructor(OutOfMemoryError.class, String.class)
        .orShould()
        .callConstructor(OutOfMemoryError.class)
        .check(PRODUCT);
  }

  private static void forbid(String users, String... targets) {
    noClasses()
        .that()
        .resideInAnyPackage(packages(users))
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage(targets)
        .check(PRODUCT);
  }

  private static String[] packages(String names) {
    return Stream.of(names.strip().split(" "))
        .map(name -> "org.lifescope." + name + "..")
        .toArray(String[]::new);
  }
}
