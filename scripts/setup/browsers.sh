# shellcheck shell=bash
# The browsers that the tests drive: exports LIFE_CHROMIUM and LIFE_FIREFOX, and puts WebKit on PATH.

# The headless shell is Chromium without its windows. The whole browser builds a window for each
# test even when headless, which doubles the tests' time.
use_chromium() {
  find_chromium || { system_install chromium-headless-shell && find_chromium; } ||
    { debian_provide chromium-headless-shell && find_chromium; } ||
    fail "Chromium is needed: install it, or set LIFE_CHROMIUM."
}

use_firefox() {
  find_firefox || { system_install firefox-esr && find_firefox; } ||
    { debian_provide firefox-esr && find_firefox; } ||
    { conda_provide firefox firefox && find_firefox; } ||
    fail "Firefox is needed: install it, or set LIFE_FIREFOX."
}

# WebKit and Xvfb look for their parts at fixed paths, so unlike the others they cannot be unpacked
# for a user who may not install packages. That user's run skips WebKit's test, and says why.
use_webkit() {
  local packages=(webkit2gtk-driver xvfb xauth)
  has_webkit && return
  if has apt-get && can_be_root; then
    { system_install "${packages[@]}" && has_webkit; } || fail "WebKit could not be installed."
  else
    export LIFE_WITHOUT_WEBKIT="WebKit is not tested: that needs Debian's ${packages[*]}."
    say "$LIFE_WITHOUT_WEBKIT"
  fi
}

has_webkit() { has WebKitWebDriver && has xvfb-run && has xauth; }

find_chromium() {
  find_browser LIFE_CHROMIUM chromium-headless-shell chromium chromium-browser \
    google-chrome google-chrome-stable
}

find_firefox() {
  find_browser LIFE_FIREFOX firefox-esr firefox
}

# find_browser VARIABLE CANDIDATE...: a variable that is already set is the only candidate.
find_browser() {
  local variable=$1 candidate
  shift
  if [[ -n ${!variable:-} ]]; then
    has "${!variable}" || fail "$variable is ${!variable}, which is not a program."
    set -- "${!variable}"
  fi
  for candidate in "$@"; do
    has "$candidate" || continue
    export "$variable=$(command -v "$candidate")"
    return
  done
  return 1
}
