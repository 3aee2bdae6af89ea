// What a unit can see of a data model in which long is narrower than a pointer.
#define IS(value, type) _Static_assert(_Generic((value), type: 1, default: 0), #value " is " #type)

_Static_assert(sizeof(long) == 4 && sizeof(void *) == 8 && sizeof(long long) == 8, "sizes");
_Static_assert(__SIZEOF_LONG__ == 4 && __LONG_MAX__ == 0x7fffffff && __SIZEOF_SIZE_T__ == 8, "macros");
_Static_assert(__SIZE_MAX__ == 0xffffffffffffffff && sizeof(__INTPTR_TYPE__) == 8, "more macros");
#ifdef __LP64__
#error not LP64
#endif

char *p, *q;
struct pair { long a; char *b; };
IS(sizeof p, unsigned long long);
IS(sizeof p, __SIZE_TYPE__);
IS(p - q, long long);
IS(__builtin_offsetof(struct pair, b), unsigned long long);
IS(__builtin_strlen(p), unsigned long long);
IS(__builtin_bswap64(1), unsigned long long);
IS(0x100000000, long long);
IS(0xffffffffL, unsigned long);
IS(1L + 1U, unsigned long);
IS(__INT64_C(1), long long);
_Static_assert(__builtin_clzl(1) == 31, "a long's bits");
_Static_assert(__builtin_offsetof(struct pair, b) == 8, "layout");
typedef int double_word __attribute__((mode(DI)));
_Static_assert(sizeof(double_word) == 8, "mode");
