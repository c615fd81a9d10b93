// For Emscripten's linker. The engine has no wide strings, and the page no room for their conversions.

/* global addToLibrary */
// @ts-expect-error The linker supplies it.
addToLibrary({ _embind_register_std_wstring() {}, _embind_register_std_wstring__deps: [] });
