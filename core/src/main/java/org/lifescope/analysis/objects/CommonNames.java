package org.lifescope.analysis.objects;

import static java.util.Map.entry;

import java.util.Map;
import java.util.Optional;

/** What people call the objects that turn up most often. */
public final class CommonNames {
  static final Map<String, String> BY_APGCODE =
      Map.ofEntries(
          entry("xs4_33", "block"),
          entry("xs4_252", "tub"),
          entry("xs5_253", "boat"),
          entry("xs6_696", "beehive"),
          entry("xs6_356", "ship"),
          entry("xs6_25a4", "barge"),
          entry("xs6_39c", "aircraft carrier"),
          entry("xs6_bd", "snake"),
          entry("xs7_2596", "loaf"),
          entry("xs7_25ac", "long boat"),
          entry("xs7_178c", "eater 1"),
          entry("xs7_3lo", "long snake"),
          entry("xs8_6996", "pond"),
          entry("xs8_69ic", "mango"),
          entry("xs8_25ak8", "long barge"),
          entry("xs8_35ac", "long ship"),
          entry("xs8_3pm", "shillelagh"),
          entry("xs8_178k8", "tub with tail"),
          entry("xs8_312ko", "canoe"),
          entry("xs9_31ego", "integral sign"),
          entry("xs9_178ko", "trans-boat with tail"),
          entry("xs9_178kc", "cis-boat with tail"),
          entry("xs9_4aar", "hat"),
          entry("xs9_25ako", "very long boat"),
          entry("xs10_g8o652z01", "boat-tie"),
          entry("xs10_35ako", "very long ship"),
          entry("xs10_69ar", "loop"),
          entry("xs11_g8o652z11", "boat tie ship"),
          entry("xs11_g0s453z11", "elevener"),
          entry("xs12_g8o653z11", "ship-tie"),
          entry("xs12_raar", "table on table"),
          entry("xs14_g88m952z121", "half-bakery"),
          entry("xs14_69bqic", "paperclip"),
          entry("xs14_g88b96z123", "big S"),
          entry("xs16_g88m996z1221", "bipond"),
          entry("xp2_7", "blinker"),
          entry("xp2_7e", "toad"),
          entry("xp2_318c", "beacon"),
          entry("xp2_2a54", "clock"),
          entry("xp2_31ago", "bipole"),
          entry("xp3_co9nas0san9oczgoldlo0oldlogz1047210127401", "pulsar"),
          entry("xp8_gk2gb3z11", "figure eight"),
          entry("xp15_4r4z4r4", "pentadecathlon"),
          entry("xp30_w33z8kqrqk8zzzx33", "trans-queen bee shuttle"),
          entry("xp30_w33z8kqrqk8zzzw33", "cis-queen bee shuttle"),
          entry("xp5_idiidiz01w1", "octagon 2"),
          entry("xp8_4b23021eaz57840c4d2", "Kok's galaxy"),
          entry("xp14_j9d0d9j", "tumbler"),
          entry("xp46_033y133zzzckgsxsgkczz0cc", "twin bees shuttle"),
          entry("xq4_3518ow8c4624zwgc2e0kt288zw33", "Canada goose"),
          entry("xq7_3nw17862z6952", "loafer"),
          entry("xq7_7dfxg88gxfd7zw123u2222u321", "weekender"),
          entry("xq10_o5995ozes88sezw33", "copperhead"),
          entry("xq12_fh1i0i1hfzw8sms8zxfjf", "Schick engine"),
          entry("xq4_153", "glider"),
          entry("xq4_6frc", "lightweight spaceship"),
          entry("xq4_27dee6", "middleweight spaceship"),
          entry("xq4_27deee6", "heavyweight spaceship"));

  private CommonNames() {}

  public static Optional<String> of(String apgcode) {
    return Optional.ofNullable(BY_APGCODE.get(apgcode));
  }
}
