package org.lifescope.analysis.objects;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lifescope.analysis.Samples.identify;
import static org.lifescope.analysis.Samples.rle;

import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.lifescope.analysis.Identity;
import org.lifescope.analysis.Samples;
import org.lifescope.pattern.Pattern;
import org.lifescope.pattern.Symmetry;
import org.lifescope.pattern.Universe;

class CommonNamesTest {
  @Test
  void everyNamedObjectHasItsCodeInAnyOrientation() {
    Random random = new Random(1);
    CommonNames.BY_APGCODE.forEach(
        (apgcode, name) -> {
          Pattern turned =
              rle(apgcode).transform(List.of(Symmetry.values()).get(random.nextInt(8)));
          Identity identity = identify(Samples.after(Universe.of(turned), random.nextInt(30)));
          assertThat(identity.apgcode()).as(name).contains(apgcode);
          assertThat(identity.headline()).endsWith(name);
        });
  }
}
