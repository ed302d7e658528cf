package org.lifescope.cli;

import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;

/** Words a failure for the user. */
final class Failures {
  private Failures() {}

  /** Returns the message, adding the cause where Java's names only the file. */
  static String describe(Exception failure) {
    if (failure instanceof FileSystemException e && e.getReason() == null) {
      if (e instanceof NoSuchFileException) {
        return e.getFile() + ": no such file";
      }
      if (e instanceof AccessDeniedException) {
        return e.getFile() + ": permission denied";
      }
    }
    String message = failure.getMessage();
    return message == null ? failure.toString() : message;
  }
}
