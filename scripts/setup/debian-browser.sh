# shellcheck shell=bash
# Debian's browsers for a user who may not install packages: unpacked in .toolchain, beside the
# libraries and fonts that the machine lacks.

# debian_provide BROWSER: puts it first on PATH.
debian_provide() {
  has apt-get && has dpkg-deb || return
  install_once "$1" "Debian's $1" unpack_browser "$1" && PATH=$TOOLCHAIN/$1/launcher:$PATH
}

unpack_browser() {
  local folder=$TOOLCHAIN/$1
  local program=$folder/usr/lib/${1%-headless-shell}/$1
  unpack_packages "$folder" "$1" fonts-dejavu-core || return
  # Ubuntu's packages hold no browser.
  [[ -x $program ]] && write_launcher "$folder" "$program"
}

# unpack_packages FOLDER PACKAGE...
unpack_packages() {
  local folder=$1 package
  shift
  local apt=(apt-get -qq -o Debug::NoLocking=true
    -o "Dir::State::lists=$folder/apt/lists" -o "Dir::Cache=$folder/apt")
  mkdir -p "$folder"/apt/{lists,archives}/partial
  "${apt[@]}" update &&
    "${apt[@]}" install --yes --download-only --no-install-recommends "$@" || return
  for package in "$folder"/apt/archives/*.deb; do
    dpkg-deb --extract "$package" "$folder" || return
  done
  rm -rf "$folder/apt"
}

# write_launcher FOLDER PROGRAM
write_launcher() {
  local folder=$1 launcher=$1/launcher/${2##*/} libraries='' candidate
  for candidate in "$folder"{,/usr}/lib/*-linux-gnu{,/pulseaudio}; do
    if [[ -d $candidate ]]; then libraries+=${libraries:+:}$candidate; fi
  done
  mkdir -p "$folder/launcher"
  cat >"$folder/fonts.conf" <<XML
<fontconfig>
  <include ignore_missing="yes">/etc/fonts/fonts.conf</include>
  <dir prefix="relative">usr/share/fonts</dir>
  <cachedir prefix="xdg">fontconfig</cachedir>
</fontconfig>
XML
  printf '#!/usr/bin/env bash\nLD_LIBRARY_PATH=%q FONTCONFIG_FILE=%q exec %q "$@"\n' \
    "$libraries" "$folder/fonts.conf" "$2" >"$launcher"
  chmod +x "$launcher"
}
