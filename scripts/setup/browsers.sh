# shellcheck shell=bash
# Exports LIFE_CHROMIUM and LIFE_FIREFOX, the browsers that the tests drive.

use_chromium() {
  find_chromium || { system_install chromium && find_chromium; } ||
    { debian_provide chromium && find_chromium; } ||
    fail "Chromium is needed: install it, or set LIFE_CHROMIUM."
}

use_firefox() {
  find_firefox || { system_install firefox-esr && find_firefox; } ||
    { debian_provide firefox-esr && find_firefox; } ||
    { conda_provide firefox firefox && find_firefox; } ||
    fail "Firefox is needed: install it, or set LIFE_FIREFOX."
}

find_chromium() {
  find_browser LIFE_CHROMIUM chromium chromium-browser google-chrome google-chrome-stable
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
