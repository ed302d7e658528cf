package org.lifescope.ui.kit;

import com.badlogic.gdx.graphics.Color;

/** The widgets' colours. They change in place, so whatever holds one follows the theme. */
public final class Palette {
  public final Color bar = new Color();
  public final Color panel = new Color();
  public final Color field = new Color();
  public final Color line = new Color();
  public final Color hover = new Color();
  public final Color text = new Color();
  public final Color muted = new Color();
  public final Color accent = new Color();
  public final Color accentTint = new Color();
  public final Color onAccent = new Color();
  public final Color warning = new Color();
  public final Color error = new Color();
  public final Color shadow = new Color();
  public final Color backdrop = new Color();

  /** Switches between the light and the dark set. */
  public void setLight(boolean light) {
    bar.set(light ? 0xf3f4f7ff : 0x14171eff);
    panel.set(light ? 0xffffffff : 0x1c202aff);
    field.set(light ? 0xf0f2f5ff : 0x11141aff);
    line.set(light ? 0xd8dce4ff : 0x2c3240ff);
    hover.set(light ? 0x1b223312 : 0xffffff12);
    text.set(light ? 0x1b2233ff : 0xe4e8f0ff);
    muted.set(light ? 0x5d677aff : 0x929bafff);
    accent.set(light ? 0x1f66d6ff : 0x6cb6ffff);
    accentTint.set(accent, 0.17f);
    onAccent.set(light ? 0xffffffff : 0x0a1524ff);
    warning.set(light ? 0xa86400ff : 0xf2bd5bff);
    error.set(light ? 0xc9302cff : 0xff8a80ff);
    shadow.set(light ? 0x1b223330 : 0x00000080);
    backdrop.set(light ? 0x1b223350 : 0x05070b99);
  }
}
