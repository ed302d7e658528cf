package org.lifescope;

import static org.assertj.core.api.Assertions.assertThat;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.ibm.icu.text.CharsetDetector;
import java.io.File;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.lifescope.format.PatternFiles;

/** Runs the manual's example on the module path, where only the exported API can be seen. */
class LibraryExampleTest {
  @Test
  void printsWhatTheManualSays(@TempDir Path folder) throws Exception {
    String page = Files.readString(Path.of("../docs/library.md"));
    Files.writeString(folder.resolve("Example.java"), block(page, "java"));
    String modules =
        String.join(
            File.pathSeparator,
            home(PatternFiles.class),
            home(Caffeine.class),
            home(CharsetDetector.class),
            home(Nullable.class));
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    Path output = folder.resolve("output");

    new ProcessBuilder(java, "-p", modules, "--add-modules", "org.lifescope.core", "Example.java")
        .directory(folder.toFile())
        .redirectErrorStream(true)
        .redirectOutput(output.toFile())
        .start()
        .waitFor();

    assertThat(output).hasContent(block(page, "text"));
    assertThat(PatternFiles.read(folder.resolve("end.mc")).universe().pattern().population())
        .isEqualTo(116);
  }

  private static String block(String page, String language) {
    int start = page.indexOf('\n', page.indexOf("```" + language)) + 1;
    return page.substring(start, page.indexOf("```", start));
  }

  private static String home(Class<?> type) throws URISyntaxException {
    return Path.of(type.getProtectionDomain().getCodeSource().getLocation().toURI()).toString();
  }
}
