package org.lifescope.format.io;

import com.ibm.icu.text.CharsetDetector;
import com.ibm.icu.text.CharsetMatch;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PushbackInputStream;
import java.io.Reader;

/**
 * Turns bytes into text. ICU is asked only about the Unicode encodings, which it knows by their
 * structure. It knows the others by the statistics of prose, and would garble some valid UTF-8.
 */
public final class TextDecoder {
  private static final int SAMPLE_BYTES = 1 << 16;

  /** ICU gives UTF-16 this confidence when the bytes say nothing for it or against it. */
  private static final int NO_EVIDENCE = 10;

  private TextDecoder() {}

  /** Reads the bytes as Unicode, or as Latin-1 with Windows' additions if they are not Unicode. */
  public static Reader open(InputStream bytes) throws IOException {
    // Given a stream, ICU pads a short text with zeros and can then take ASCII for UTF-16.
    byte[] sample = bytes.readNBytes(SAMPLE_BYTES);
    CharsetMatch match = unicodeDetector().setText(sample).detect();
    boolean isUnicode = match != null && match.getConfidence() > NO_EVIDENCE;
    PushbackInputStream whole = new PushbackInputStream(bytes, SAMPLE_BYTES);
    whole.unread(sample);
    return new InputStreamReader(whole, isUnicode ? match.getName() : "windows-1252");
  }

  @SuppressWarnings("deprecation") // ICU has no other way to choose the encodings.
  private static CharsetDetector unicodeDetector() {
    CharsetDetector detector = new CharsetDetector();
    for (String name : CharsetDetector.getAllDetectableCharsets()) {
      detector.setDetectableCharset(name, name.startsWith("UTF-"));
    }
    return detector;
  }
}
