package org.lifescope.format.io;

import java.io.EOFException;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.util.zip.ZipException;

/** Gives the reason for an I/O failure in plain words, since its message is often just a path. */
public final class Failures {
  private Failures() {}

  /** Gives the reason why a file's content, which may be compressed, could not be read. */
  public static String reasonForContent(IOException e) {
    if (e instanceof EOFException) {
      return "the compressed data is cut short";
    }
    return e instanceof ZipException
        ? "the compressed data is damaged or cut short (" + e.getMessage() + ")"
        : reason(e);
  }

  public static String reason(IOException e) {
    if (e instanceof NoSuchFileException) {
      return "no such file or folder";
    }
    if (e instanceof AccessDeniedException) {
      return "permission denied";
    }
    String reason = e instanceof FileSystemException failure ? failure.getReason() : e.getMessage();
    return reason == null || reason.isEmpty()
        ? e.getClass().getSimpleName()
        : Character.toLowerCase(reason.charAt(0)) + reason.substring(1);
  }
}
