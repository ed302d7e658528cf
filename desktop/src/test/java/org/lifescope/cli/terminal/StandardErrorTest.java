package org.lifescope.cli.terminal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.StringReader;
import java.util.Properties;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StandardErrorTest {
  /** The first four rows are what Windows builds of JDK 17 and 24 set, with and without 2>log. */
  @ParameterizedTest
  @CsvSource({
    "native.encoding=Cp1252 sun.stderr.encoding=cp437, true",
    "native.encoding=Cp1252, false",
    "native.encoding=Cp1252 stderr.encoding=cp437, true",
    "native.encoding=Cp1252 stderr.encoding=Cp1252, false",
    "native.encoding=Cp1252 stdout.encoding=cp437 stderr.encoding=Cp1252, false",
    "native.encoding=MS932 stderr.encoding=ms932, true",
    "native.encoding=UTF-8 stderr.encoding=UTF-8, false"
  })
  void consoleIsToldByTheEncodingOfStandardError(String settings, boolean isConsole)
      throws IOException {
    Properties system = new Properties();
    system.load(new StringReader(settings.replace(' ', '\n')));
    assertThat(StandardError.isWindowsConsole(system)).isEqualTo(isConsole);
  }
}
