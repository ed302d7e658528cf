package org.lifescope;

import static com.tngtech.archunit.base.DescribedPredicate.alwaysTrue;
import static com.tngtech.archunit.base.DescribedPredicate.describe;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Holds the layout that docs/architecture.md describes, which a shaded jar no longer does. */
class ArchitectureTest {
  private static final String CORE = "text rule pattern format engine analysis raster";
  private static final String BELOW_EXPLORER =
      "platform script overlay settings picture library graph editing session navigation film";
  private static final String HEADLESS = "explorer " + BELOW_EXPLORER;
  private static final String DESKTOP = "cli view ui " + HEADLESS;

  private static final int MOST_CLASSES_IN_PACKAGE = 20;

  private static final Set<String> ENTRIES =
      Set.of("Pattern", "PatternBuilder", "PatternFiles", "TextReader", "ZipReader");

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
    "script, platform graph " + CORE,
    "overlay, ''",
    "picture, platform script overlay " + CORE,
    "settings, platform picture " + CORE,
    "library, platform script picture settings " + CORE,
    "graph, " + CORE,
    "editing, " + CORE,
    "session, script graph editing " + CORE,
    "navigation, script graph editing session picture settings " + CORE,
    "film, platform script overlay picture session navigation " + CORE,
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

  /** An entry class may call down into the sub-packages that use its package's other types. */
  @Test
  void packagesAreFreeOfCycles() {
    slices()
        .matching("org.lifescope.(**)")
        .should()
        .beFreeOfCycles()
        .ignoreDependency(
            describe("is an entry class", (JavaClass type) -> ENTRIES.contains(outermost(type))),
            alwaysTrue())
        .check(PRODUCT);
  }

  @Test
  void everyPackageIsSmallAndSaysWhereToStart() {
    PRODUCT.stream()
        .filter(JavaClass::isTopLevelClass)
        .collect(groupingBy(JavaClass::getPackageName, mapping(JavaClass::getSimpleName, toSet())))
        .forEach(
            (name, types) -> {
              assertThat(types.remove("package-info")).as("%s has a package-info", name).isTrue();
              assertThat(types).as(name).hasSizeLessThanOrEqualTo(MOST_CLASSES_IN_PACKAGE);
            });
  }

  @Test
  void noTwoClassesShareAName() {
    assertThat(PRODUCT.stream().map(JavaClass::getSimpleName))
        .filteredOn(name -> !List.of("", "package-info", "Builder").contains(name))
        .doesNotHaveDuplicates();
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
  void onlyTheWindowUsesLibGdxButForFreeType() {
    noClasses()
        .that()
        .resideInAnyPackage(packages(CORE + " cli " + HEADLESS))
        .should()
        .dependOnClassesThat()
        .haveNameMatching("(?!.*[.]freetype[.]FreeType([$].*)?$)(com[.]badlogic|org[.]lwjgl)[.].*")
        .check(PRODUCT);
  }

  @Test
  void aSessionStartsNoThread() {
    noClasses()
        .that()
        .resideInAnyPackage(packages("editing session"))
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

  private static String outermost(JavaClass type) {
    return type.getEnclosingClass().map(ArchitectureTest::outermost).orElse(type.getSimpleName());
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
