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

/** Holds the arrows between packages, which a shaded jar no longer does. */
class ArchitectureTest {
  private static final String CORE = "rule pattern format engine analysis raster";
  private static final String DESKTOP = "cli explorer view ui";

  private static final JavaClasses PRODUCT =
      new ClassFileImporter()
          .withImportOption(location -> !location.contains("/test-classes/"))
          .importPackages("org.lifescope");

  @ParameterizedTest
  @CsvSource({
    "rule, ''",
    "pattern, rule",
    "format, rule pattern",
    "engine, rule pattern",
    "analysis, rule pattern engine format",
    "raster, rule pattern",
    "explorer, " + CORE,
    "view, explorer " + CORE,
    "ui, view explorer " + CORE,
    "cli, ui explorer " + CORE
  })
  void arrowsPointOneWay(String room, String mayUse) {
    String[] allowed = packages(room + " " + mayUse);
    String[] others =
        Stream.of(packages(CORE + " " + DESKTOP))
            .filter(other -> !Arrays.asList(allowed).contains(other))
            .toArray(String[]::new);
    forbid(room, others);
  }

  @Test
  void everyClassIsInAKnownRoom() {
    classes().should().resideInAnyPackage(packages(CORE + " " + DESKTOP)).check(PRODUCT);
  }

  @Test
  void desktopUsesOnlyWhatCoreExports() {
    forbid(
        DESKTOP,
        Stream.of(CORE.split(" "))
            .map(room -> "org.lifescope." + room + ".*..")
            .toArray(String[]::new));
  }

  @Test
  void onlyTheWindowUsesLibGdx() {
    forbid(CORE + " cli explorer", "com.badlogic..", "org.lwjgl..");
  }

  private static void forbid(String rooms, String... targets) {
    noClasses()
        .that()
        .resideInAnyPackage(packages(rooms))
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage(targets)
        .check(PRODUCT);
  }

  private static String[] packages(String rooms) {
    return Stream.of(rooms.strip().split(" "))
        .map(room -> "org.lifescope." + room + "..")
        .toArray(String[]::new);
  }
}
