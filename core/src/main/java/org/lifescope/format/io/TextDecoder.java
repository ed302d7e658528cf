package org.lifescope.format.io;

import com.ibm.icu.text.CharsetDetector;
import com.ibm.icu.text.CharsetMatch;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PushbackInputStream;
import java.io.Reader;

/** Turns bytes into text, in the encoding that ICU finds likeliest for their start. */
public final class TextDecoder {
  private static final int SAMPLE_BYTES = 1 << 16;

  private TextDecoder() {}

  /** Throws {@link ContentException} if the bytes are text in no encoding. */
  public static Reader open(InputStream bytes) throws IOException {
    // Given a stream, ICU pads a short text with zeros and can then take ASCII for UTF-16.
    byte[] sample = bytes.readNBytes(SAMPLE_BYTES);
    CharsetMatch encoding = newDetector().setText(sample).detect();
    if (encoding == null) {
      throw new ContentException("this is binary data, not a pattern");
    }
    PushbackInputStream whole = new PushbackInputStream(bytes, SAMPLE_BYTES);
    whole.unread(sample);
    return new InputStreamReader(whole, encoding.getName());
  }

  /** Cells are no language, so each further encoding would only be a further wrong guess. */
  @SuppressWarnings("deprecation") // ICU has no other way to choose the encodings.
  private static CharsetDetector newDetector() {
    CharsetDetector detector = new CharsetDetector();
    for (String name : CharsetDetector.getAllDetectableCharsets()) {
      detector.setDetectableCharset(name, name.startsWith("UTF-") || name.equals("ISO-8859-1"));
    }
    return detector;
  }
}
