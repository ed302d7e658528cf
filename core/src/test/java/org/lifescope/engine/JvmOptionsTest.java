package org.lifescope.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The JVM ignores a compile command that names no method, so a rename would lose its tuning. */
class JvmOptionsTest {
  @ParameterizedTest
  @ValueSource(strings = {"jvm.options", "jvm-batch.options"})
  void everyNamedMethodExists(String file) throws IOException, ClassNotFoundException {
    List<String> commands =
        Files.readAllLines(Path.of("../assets", file)).stream()
            .filter(line -> line.startsWith("-XX:CompileCommand=") && !line.endsWith("=quiet"))
            .toList();
    assertThat(commands).isNotEmpty().allMatch(line -> line.contains("::"));
    for (String command : commands) {
      String[] classAndMethod = command.split(",", -1)[1].split("::", -1);
      String methodRegex = Pattern.quote(classAndMethod[1]).replace("*", "\\E.*\\Q");
      assertThat(Class.forName(classAndMethod[0]).getDeclaredMethods())
          .extracting(Method::getName)
          .as(command)
          .anyMatch(name -> name.matches(methodRegex));
    }
  }
}
