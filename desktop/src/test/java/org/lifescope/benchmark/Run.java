package org.lifescope.benchmark;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.JsonElement;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** A whole process, measured. GNU time gives its peak resident memory. */
record Run(double seconds, long megabytes, String output) {
  static Run of(String program, Object... arguments) throws IOException, InterruptedException {
    Path kilobytes = Files.createTempFile("benchmark", ".txt");
    List<String> command = new ArrayList<>(List.of("time", "-f", "%M", "-o", "" + kilobytes));
    command.add(program);
    for (Object argument : arguments) {
      command.add(argument.toString());
    }
    try {
      long start = System.nanoTime();
      Process process =
          new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.INHERIT).start();
      String output = new String(process.getInputStream().readAllBytes(), UTF_8).strip();
      Benchmark.check("the exit status of " + command, 0, process.waitFor());
      double seconds = Benchmark.secondsSince(start);
      return new Run(seconds, Long.parseLong(Files.readString(kilobytes).strip()) >> 10, output);
    } finally {
      Files.delete(kilobytes);
    }
  }

  /** Returns a value from Lifescope's JSON. The states are given as in a suite file: 1:20,2:9. */
  String json(String key) {
    JsonElement value = JsonParser.parseString(output).getAsJsonObject().get(key);
    return value.isJsonObject() ? value.toString().replaceAll("[{}\"]", "") : value.getAsString();
  }

  /** Returns the population that ends bgolly's output. */
  String gollyPopulation() {
    return output.substring(output.lastIndexOf(' ') + 1).replace(",", "");
  }
}
