package org.lifescope;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.module.ModuleDescriptor;
import java.lang.module.ModuleFinder;
import java.net.URISyntaxException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.lifescope.engine.Engine;

/** Holds what japicmp does not look at: the module's name and its exports. */
class ReleasedModuleTest {
  @Test
  void theModuleExportsAllThatTheReleaseDid() throws URISyntaxException {
    ModuleDescriptor released = moduleIn(Path.of("src/test/released"));
    ModuleDescriptor built =
        moduleIn(Path.of(Engine.class.getProtectionDomain().getCodeSource().getLocation().toURI()));
    assertThat(built.name()).isEqualTo(released.name());
    assertThat(built.exports()).containsAll(released.exports());
  }

  private static ModuleDescriptor moduleIn(Path place) {
    return ModuleFinder.of(place).findAll().iterator().next().descriptor();
  }
}
