// flags: -fshort-wchar
#include <stddef.h>

_Static_assert(sizeof(wchar_t) == 2 && (wchar_t)-1 > 0, "unsigned short");
_Static_assert(__SIZEOF_WCHAR_T__ == 2 && __WCHAR_MAX__ == 0xffff && __WCHAR_MIN__ == 0, "the macros agree");
#if L'\xffff' < 0 || defined __aarch64__ && __ARM_SIZEOF_WCHAR_T != 2
#error
#endif

int main(void) {
  const unsigned short text[] = L"a\u00e9" "\U0001F600";
  const unsigned short *same = L"a";
  return !(sizeof text == 10 && text[1] == 0xe9 && text[2] == 0xd83d && text[3] == 0xde00 && text[4] == 0 &&
           same[0] == 'a' && same[1] == 0 && sizeof L'a' == 2 && L'\u20ac' == 0x20ac && sizeof U"a" == 8);
}
