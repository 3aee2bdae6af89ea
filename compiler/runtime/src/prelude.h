// Every unit of the runtime starts with this.

typedef unsigned char u8;
typedef unsigned short u16;
typedef unsigned int u32;
typedef __UINT64_TYPE__ u64;
typedef __INT64_TYPE__ i64;
typedef unsigned __int128 u128;
typedef __int128 i128;

#ifdef __x86_64__
typedef _Float128 quad;
#else
typedef long double quad;
#endif

// Definitions are weak, so a program may bring its own for any one of them.
#define API __attribute__((weak, visibility("hidden")))

static inline u64 high(u128 x) { return (u64)(x >> 64); }
static inline u128 join(u64 high, u64 low) { return (u128)high << 64 | low; }
static inline int leading_zeros(u128 x) { return high(x) ? __builtin_clzll(high(x)) : 64 + __builtin_clzll((u64)x); }
