package org.lifescope.format.rules;

import java.io.IOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * The rule files directly in a folder. A file is only ever picked from the folder's own listing, so
 * no name can lead outside it. A folder that is missing or unreadable has none.
 */
public record RuleFolder(Path folder) implements RulePlace {
  @Override
  public String description() {
    return "in " + folder;
  }

  @Override
  public List<String> names() {
    return List.copyOf(files().keySet());
  }

  @Override
  public RuleText read(String name) {
    Path file = files().get(name);
    if (file == null) {
      throw new IllegalArgumentException("the rule's file has just been removed from " + folder);
    }
    return RuleText.read(name, file.toString(), () -> Files.newInputStream(file));
  }

  private Map<String, Path> files() {
    Map<String, Path> files = new TreeMap<>();
    try (DirectoryStream<Path> listing = Files.newDirectoryStream(folder)) {
      for (Path file : listing) {
        String name = RuleText.nameOfFile(file.getFileName().toString());
        if (name != null && Files.isRegularFile(file)) {
          files.put(name, file);
        }
      }
      return files;
    } catch (IOException | DirectoryIteratorException e) {
      return Map.of();
    }
  }
}
