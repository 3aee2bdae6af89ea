// The stack protector's secret, and the checked functions of _FORTIFY_SOURCE, which msvcrt.dll lacks.

void abort(void), *memcpy(void *, const void *, u64), *memmove(void *, const void *, u64), *memset(void *, int, u64);
int _write(int, const void *, u32), rand_s(u32 *);
u64 strlen(const char *), strnlen(const char *, u64);
char *strncpy(char *, const char *, u64), *strncat(char *, const char *, u64);

API u64 __stack_chk_guard = 0xff0a0000;

// The lowest byte is zero, which stops a string that is copied over it.
__attribute__((constructor(101))) static void choose_secret(void) {
  u32 top, low;
  if (rand_s(&top) == 0 && rand_s(&low) == 0)
    __stack_chk_guard = (u64)top << 32 | (low & ~0xffu);
}

static void fail(const char *message) {
  _write(2, message, strlen(message));
  abort();
}

API void __stack_chk_fail(void) { fail("*** stack smashing detected ***: terminated\n"); }
API void __chk_fail(void) { fail("*** buffer overflow detected ***: terminated\n"); }

static u64 within(u64 wanted, u64 room) {
  if (wanted > room)
    __chk_fail();
  return wanted;
}

// The names belong to builtins, so the definitions take them by assembler label.
#define CHECKED(name, parameters) API void *checked_##name parameters __asm__("__" #name "_chk"); void *checked_##name parameters

CHECKED(memcpy, (void *to, const void *from, u64 n, u64 room)) { return memcpy(to, from, within(n, room)); }
CHECKED(memmove, (void *to, const void *from, u64 n, u64 room)) { return memmove(to, from, within(n, room)); }
CHECKED(mempcpy, (void *to, const void *from, u64 n, u64 room)) { return (char *)memcpy(to, from, within(n, room)) + n; }
CHECKED(memset, (void *to, int byte, u64 n, u64 room)) { return memset(to, byte, within(n, room)); }
CHECKED(strcpy, (char *to, const char *from, u64 room)) { return memcpy(to, from, within(strlen(from) + 1, room)); }
CHECKED(stpcpy, (char *to, const char *from, u64 room)) { return (char *)checked_strcpy(to, from, room) + strlen(from); }
CHECKED(strncpy, (char *to, const char *from, u64 n, u64 room)) { return strncpy(to, from, within(n, room)); }

CHECKED(strncat, (char *to, const char *from, u64 n, u64 room)) {
  within(strlen(to) + strnlen(from, n) + 1, room);
  return strncat(to, from, n);
}

CHECKED(strcat, (char *to, const char *from, u64 room)) { return checked_strncat(to, from, strlen(from), room); }
