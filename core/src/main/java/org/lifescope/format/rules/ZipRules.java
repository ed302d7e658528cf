package org.lifescope.format.rules;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;

/** The rule files in a zip, at any depth. Of those that share a name, the first counts. */
public final class ZipRules implements RulePlace {
  private final ZipFile zip;
  private final String source;
  private final Map<String, ZipEntry> entries = new LinkedHashMap<>();

  public ZipRules(ZipFile zip, String source) {
    this.zip = zip;
    this.source = source;
    for (ZipEntry entry : Collections.list(zip.entries())) {
      String path = entry.getName().replace('\\', '/');
      String name = RuleText.nameOfFile(path.substring(path.lastIndexOf('/') + 1));
      if (name != null) {
        entries.putIfAbsent(name, entry);
      }
    }
  }

  @Override
  public String description() {
    return "in the zip";
  }

  @Override
  public List<String> names() {
    return List.copyOf(entries.keySet());
  }

  @Override
  public RuleText read(String name) {
    ZipEntry entry = Objects.requireNonNull(entries.get(name));
    return RuleText.read(name, source + "/" + entry.getName(), () -> checkedContent(entry));
  }

  /** Java does not check an entry itself, and a damaged table could still be a valid one. */
  private InputStream checkedContent(ZipEntry entry) throws IOException {
    try (CheckedInputStream in = new CheckedInputStream(zip.getInputStream(entry), new CRC32())) {
      byte[] bytes = in.readNBytes(RuleText.MOST_BYTES);
      if (bytes.length < RuleText.MOST_BYTES && in.getChecksum().getValue() != entry.getCrc()) {
        throw new ZipException("wrong checksum");
      }
      return new ByteArrayInputStream(bytes);
    }
  }
}
