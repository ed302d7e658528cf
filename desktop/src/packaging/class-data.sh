# Sourced by the launchers. Java starts much sooner from an archive of ready-loaded classes, but an archive
# suits only the JVM and the jar that made it, so it is made on the machine where it is used.

# Usage: find_class_data JAVA OPTIONS_FOLDER JAR CACHE_FOLDER
# Sets class_data to an archive in CACHE_FOLDER, first making it if it is missing or stale. Where none can be
# made, class_data is empty, and the start is only slower.
find_class_data() {
  # Asking for the version starts no JVM, and sees through a java that only passes the call on to another.
  class_data_version=$(unset JDK_JAVA_OPTIONS && "$1" -fullversion 2>&1) || class_data_version=unknown
  class_data_version=${class_data_version##*[[:cntrl:]]} # Its last line.
  class_data=$(printf '%s\n' "$1" "$3" | cksum)
  class_data=$4/${class_data%% *}.jsa
  if ! class_data_is_fresh "$3"; then
    (make_class_data "$@") </dev/null >/dev/null 2>&1 || true
  fi
  if ! class_data_is_fresh "$3" || [ ! -f "$class_data" ]; then class_data=; fi
}

# The stamp beside an archive holds the JVM's version, and has the jar's time of modification.
class_data_is_fresh() {
  [ -r "$class_data.stamp" ] && [ ! "$1" -nt "$class_data.stamp" ] && [ ! "$1" -ot "$class_data.stamp" ] &&
    IFS= read -r class_data_maker <"$class_data.stamp" &&
    [ "$class_data_maker" = "$class_data_version" ]
}

# Lists the classes of a short run, and archives them. The stamp is written even if that fails, so that a JVM
# which cannot make archives is not tried at every start. Files are moved into place, since another Lifescope
# may be reading the old ones.
make_class_data() {
  unset JDK_JAVA_OPTIONS JAVA_TOOL_OPTIONS _JAVA_OPTIONS
  mkdir -p "$4" && work=$(mktemp -d "$4/work.XXXXXX") || return
  trap 'rm -rf "$work"' EXIT
  trap 'exit 1' HUP INT TERM
  # A pattern that is read under a table and run under Life needs most of the classes of both.
  printf '%s\n' '#N Acorn' 'x = 7, y = 3, rule = Sample' '.A$3.A$2B2.3A!' '@RULE Sample' '@TABLE' 'n_states:3' \
    'neighborhood:Moore' 'symmetries:rotate4' 'var a={1,2}' '0,a,0,0,0,0,0,0,0,a' '@COLORS' '1 0 9 0' >"$work/sample.rle"
  # The heap's size decides the layout of objects, so the archive too is made under the launchers' options.
  "$1" "@$2/jvm.options" "@$2/jvm-batch.options" "-XX:DumpLoadedClassList=$work/classes" -jar "$3" \
    run "$work/sample.rle" --rule B3/S23 -g 5000 --json -o "$work/sample.mc.gz" &&
    "$1" "@$2/jvm.options" -Xshare:dump "-XX:SharedClassListFile=$work/classes" \
      "-XX:SharedArchiveFile=$work/archive" -cp "$3" &&
    mv -f "$work/archive" "$class_data" || rm -f "$class_data"
  printf '%s\n' "$class_data_version" >"$work/stamp" &&
    touch -r "$3" "$work/stamp" && mv -f "$work/stamp" "$class_data.stamp"
}
