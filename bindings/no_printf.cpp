// Without RTTI, embind prints a type's address to name it in a message that this module cannot
// give, since all its types are bound. That one call would bring in all of printf.

extern "C" int siprintf(char* text, const char* /*format*/, ...) {
  *text = 0;
  return 0;
}
