package org.lifescope.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lifescope.ui.RunningWindow.until;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.lifescope.testing.Needs;
import org.lifescope.ui.system.ScreenArea;

/** The window under Openbox, on a small screen with a panel, and with GTK's file dialog. */
class WindowManagerIT {
  @Test
  void fitsTheWorkAreaAndKeepsADialogAboveFullScreen(@TempDir Path home) throws IOException {
    List.of("xprop", "xwininfo").forEach(Needs::program);
    try (Screen screen = new Screen(1000, 640)) {
      Needs.that(
          screen.run("/sbin/ldconfig", "-p").contains("libgtk-3.so"), "GTK 3 is not installed");
      screen.startWindowManager();
      screen.run(
          "xprop", "-root", "-f", "_NET_WORKAREA", "32c", "-set", "_NET_WORKAREA", "0,30,1000,570");
      try (RunningWindow window = new RunningWindow(screen, home)) {
        window.press("Escape");
        ScreenArea framed = framedBounds(screen, window.id());
        assertThat(framed).isEqualTo(new ScreenArea(0, 30, 1000, 570));

        window.press("F11");
        until(() -> assertThat(framedBounds(screen, window.id()).height()).isEqualTo(640));
        window.press("ctrl+o");
        until(
            () ->
                assertThat(screen.xdotool("getactivewindow", "getwindowname"))
                    .isEqualTo("Open File"));
        assertThat(
                screen.run("xprop", "-id", screen.xdotool("getactivewindow"), "WM_TRANSIENT_FOR"))
            .endsWith("0x" + Long.toHexString(Long.parseLong(window.id())));
        until(
            () -> {
              // A dialog that has only just appeared can miss a key, or the focus.
              screen.xdotool("getactivewindow", "windowfocus");
              window.press("Escape");
              assertThat(screen.xdotool("getactivewindow")).isEqualTo(window.id());
            });
        assertThat(screen.run("xprop", "-id", window.id(), "_NET_WM_STATE"))
            .contains("FULLSCREEN")
            .doesNotContain("HIDDEN");

        until(
            () ->
                assertThat(window.report().parts())
                    .noneMatch(part -> part.name().equals("blocked")));
        window.press("F11");
        until(() -> assertThat(framedBounds(screen, window.id())).isEqualTo(framed));
      }
    }
  }

  /** Returns the place of the frame that the window manager has put around a window. */
  private static ScreenArea framedBounds(Screen screen, String id) {
    String frame = field(screen.run("xwininfo", "-children", "-id", id), "Parent window id");
    String info = screen.run("xwininfo", "-id", frame);
    return new ScreenArea(
        Integer.parseInt(field(info, "Absolute upper-left X")),
        Integer.parseInt(field(info, "Absolute upper-left Y")),
        Integer.parseInt(field(info, "Width")),
        Integer.parseInt(field(info, "Height")));
  }

  private static String field(String info, String name) {
    return Pattern.compile(name + ": +(\\S+)")
        .matcher(info)
        .results()
        .findFirst()
        .orElseThrow()
        .group(1);
  }
}
