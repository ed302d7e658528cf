/** Conway's Game of Life and its relatives, on a plane with no edge. */
@SuppressWarnings("requires-automatic") // ICU names its module in its manifest.
module org.lifescope.core {
  requires com.github.benmanes.caffeine;
  requires com.ibm.icu;
  requires static transitive org.jspecify;

  exports org.lifescope.analysis;
  exports org.lifescope.engine;
  exports org.lifescope.format;
  exports org.lifescope.pattern;
  exports org.lifescope.raster;
  exports org.lifescope.rule;
  exports org.lifescope.text;
}
