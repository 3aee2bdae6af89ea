#include <float.h>
#include <iso646.h>
#include <limits.h>
#include <stdalign.h>
#include <stdarg.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdnoreturn.h>
#include <unwind.h>

#define IS(value, type, expected) _Static_assert(_Generic(value, type: (value) == (expected)), #value)

IS(UCHAR_MAX, int, 255);
IS(CHAR_MIN, int, (char)-1 < 0 ? -128 : 0);
IS(USHRT_MAX, int, 65535);
IS(INT_MIN, int, -2147483647 - 1);
IS(UINT_MAX, unsigned, -1u);
IS(ULONG_MAX, unsigned long, -1ul);
IS(LLONG_MIN, long long, -9223372036854775807 - 1);
IS(INT8_MIN, int, -128);
IS(UINT32_C(1), unsigned, 1);
IS(INT64_MAX, int64_t, 9223372036854775807);
IS(UINT_FAST16_MAX, uint_fast16_t, -1ul);
IS(SIZE_MAX, size_t, -1ul);
IS(PTRDIFF_MIN, ptrdiff_t, LONG_MIN);
IS(WCHAR_MAX, wchar_t, L'\0' - 1 < 0 ? INT_MAX : UINT_MAX);
IS(DBL_MAX, double, 0x1.fffffffffffffp1023);
IS(DBL_TRUE_MIN, double, 0x1p-1074);
IS(FLT_EPSILON, float, 0x1p-23);
IS(LDBL_MIN, long double, 0x1p-16382L);
IS(true and not false, int, 1);
IS(offsetof(struct { char c; alignas(8) int i; }, i), size_t, 8);
IS(alignof(max_align_t) + sizeof(max_align_t), size_t, 16 + 32);
IS(sizeof(atomic_flag) + sizeof(atomic_uintptr_t), size_t, 9);
IS(sizeof(struct _Unwind_Exception) + _URC_CONTINUE_UNWIND, size_t, 32 + 8);
IS(ATOMIC_LLONG_LOCK_FREE + memory_order_seq_cst, int, 7);

noreturn void stop(va_list);

#if __STDC_HOSTED__
IS(PATH_MAX, int, 4096);
#endif
