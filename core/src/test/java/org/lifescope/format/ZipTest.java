package org.lifescope.format;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.lifescope.testing.Cell;

class ZipTest {
  @TempDir Path folder;

  @Test
  void severalPatternsAreListedAndOneCanBeChosen() throws IOException {
    Path zip = zip("a.rle", "3o!", "more/é", Samples.MACROCELL, "LICENSE", "Free to use.");
    assertThatThrownBy(() -> PatternFiles.read(zip))
        .hasMessageContaining("a.rle, more/é")
        .isInstanceOfSatisfying(
            SeveralPatternsException.class,
            e -> assertThat(e.entries()).containsExactly("a.rle", "more/é"));
    assertThat(PatternFiles.read(zip, "more/é").universe().pattern()).isEqualTo(Samples.CELLS);
    assertThatThrownBy(() -> PatternFiles.read(zip, "b.rle")).hasMessageContaining("holds no");
  }

  @Test
  void notesCountOnlyIfNothingElseDoes() throws IOException {
    assertThat(PatternFiles.read(zip("a.txt", Samples.RLE, "b.rle", "3o!")).universe().pattern())
        .isEqualTo(Cell.picture("OOO"));
    assertThat(PatternFiles.read(zip("a.txt", Samples.RLE, "b.txt", "Hi")).universe().pattern())
        .isEqualTo(Samples.CELLS);
    assertThatThrownBy(() -> PatternFiles.read(zip("make.lua", Samples.RLE)))
        .hasMessageContaining("holds no pattern");
  }

  @Test
  void damageIsRefused() throws IOException {
    Path zip = zip("a.rle", Samples.RLE);
    byte[] whole = Files.readAllBytes(zip);
    Files.writeString(zip, new String(whole, ISO_8859_1).replace("12b", "13b"), ISO_8859_1);
    assertThatThrownBy(() -> PatternFiles.read(zip)).hasMessageContaining("checksum");
    Files.write(zip, Arrays.copyOf(whole, whole.length - 30));
    assertThatThrownBy(() -> PatternFiles.read(zip)).hasMessageContaining("cut short");
  }

  private Path zip(String... namesAndTexts) throws IOException {
    Path file = folder.resolve("patterns.zip");
    try (ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(file), ISO_8859_1)) {
      out.setLevel(Deflater.NO_COMPRESSION);
      for (int i = 0; i < namesAndTexts.length; i += 2) {
        out.putNextEntry(new ZipEntry(namesAndTexts[i]));
        out.write(namesAndTexts[i + 1].getBytes(ISO_8859_1));
      }
    }
    return file;
  }
}
