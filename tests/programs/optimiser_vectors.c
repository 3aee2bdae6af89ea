// linux: it maps memory
/* Each loop is compiled twice: plainly, so that it may be vectorised, and through volatile
   pointers, so that it cannot be. The two must agree at every length and overlap. */
#include "check.h"

typedef signed char i8;
typedef unsigned char u8;
typedef unsigned short u16;
typedef unsigned long u64;

int memcmp(const void *, const void *, u64);

enum { CELLS = 240, LONGEST = 70 };

static u64 seed = 1;

static long draw(void)
{
	seed = seed * 6364136223846793005 + 1442695040888963407;
	return seed >> 60 ? (long)seed >> 20 : (long)(seed >> 30) % 3;
}

/* Floats are small odd numbers of quarters, so that they divide and convert without trouble. */
#define DRAW(T) ((T)0.5 ? (T)((draw() % 200 | 1) / 4.0) : (T)draw())

#define LOOP(name, To, From, ...) \
	__attribute__((noinline)) static long name##_fast(To *a, From *b, From *c, int n, From k) { __VA_ARGS__; return 0; } \
	static long name##_slow(volatile To *a, volatile From *b, volatile From *c, int n, From k) { __VA_ARGS__; return 0; } \
	static void name(void) \
	{ \
		static To to[2][CELLS]; \
		static From from[2][CELLS]; \
		int mayOverlap = __builtin_types_compatible_p(To, From) || (sizeof(To) == 1 && !(From)0.5) || (sizeof(From) == 1 && !(To)0.5); \
		for (int trial = 0; trial < 300; trial++) { \
			for (int i = 0; i < CELLS; i++) \
				to[0][i] = to[1][i] = DRAW(To), from[0][i] = from[1][i] = DRAW(From); \
			int n = trial % LONGEST, shared = mayOverlap && trial >= LONGEST; \
			int a = 20 + trial % 7, b = (u64)draw() % 60 + 2, c = (u64)draw() % 60 + 2; \
			From k = DRAW(From), *source[2] = {from[0], from[1]}; \
			To *target[2] = {to[0], to[1]}; \
			for (int i = 0; i < 2 && shared; i++) \
				sizeof(To) < sizeof(From) ? (void)(target[i] = (To *)from[i]) : (void)(source[i] = (From *)to[i]); \
			CHECK(name##_fast(target[0] + a, source[0] + b, source[0] + c, n, k) == name##_slow(target[1] + a, source[1] + b, source[1] + c, n, k)); \
			CHECK(!memcmp(to[0], to[1], sizeof to[0]) && !memcmp(from[0], from[1], sizeof from[0])); \
		} \
	} \
	__attribute__((constructor)) static void name##_run(void) { name(), loops++; }

#define EACH for (int i = 0; i < n; i++)

static int loops;

LOOP(axpy, double, double, EACH a[i] += k * b[i])
LOOP(quotient, float, float, EACH a[i] = -b[i] / (__builtin_fabsf(c[i]) + 1) - k)
LOOP(stencil, double, double, EACH a[i] = (b[i - 1] + b[i + 1] + c[i]) * 0.25)
LOOP(recurrence, double, double, EACH a[i] = a[i - 1] * 0.5 + b[i])
LOOP(far_recurrence, int, int, EACH a[i] = a[i - 17] ^ b[i])
LOOP(look_ahead, int, int, EACH a[i] = a[i + 1] ^ b[i])
LOOP(read_after_write, unsigned, unsigned, EACH a[i] = b[i] + 1, c[i] = b[i + 1] * 2)
LOOP(fixed_factor, float, float, EACH a[i] = b[i] + c[9])
LOOP(least_float, float, float, EACH a[i] = b[i] < k ? b[i] : k)
LOOP(greatest_double, double, double, EACH { double x = b[i], y = c[i]; a[i] = x > y ? x : y; })
LOOP(compare_floats, int, float, EACH a[i] = (b[i] <= c[i]) + 2 * (b[i] != k) + 4 * !(b[i] >= k))
LOOP(to_float, float, int, EACH a[i] = b[i] * 0.5f + i)
LOOP(to_short, short, float, EACH a[i] = b[i] * k)
LOOP(from_short, float, short, EACH a[i] = b[i])
LOOP(product, unsigned, unsigned, EACH a[i] = b[i] * c[i] - ~k * i)
LOOP(shifts, int, int, EACH a[i] = (b[i] >> (k & 31)) ^ ((unsigned)c[i] >> (k & 7)) ^ ((unsigned)b[i] << (k & 15)) ^ (c[i] >> 3))
LOOP(long_shifts, u64, u64, EACH a[i] = (b[i] >> (k & 63)) + (c[i] << 40) - i)
LOOP(low_halves, int, int, EACH a[i] = (short)b[i] + (u8)c[i] + (i8)(b[i] ^ k))
LOOP(high_half, int, int, EACH a[i] = (long)b[i] * c[i] >> 32)
LOOP(bytes, u8, u8, EACH a[i] = (b[i] ^ k) - c[i] + i)
LOOP(shorts, u16, u16, EACH a[i] = (unsigned)b[i] * c[i] + ((unsigned)b[i] << (k & 31)) - k)
LOOP(average, u8, u8, EACH a[i] = (b[i] + c[i] + 1) >> 1)
LOOP(widen_bytes, int, i8, EACH a[i] = b[i] * 3)
LOOP(narrow_ints, u8, int, EACH a[i] = b[i] >> 5)
LOOP(mixed_narrow, u16, u8, EACH a[i] = b[i] << 8 | c[i])
LOOP(clamp, short, int, EACH { int x = b[i] >> 15; a[i] = x > 32767 ? 32767 : x; })
LOOP(choose, unsigned, unsigned, EACH { unsigned x = b[i]; a[i] = x >= k ? x - k : 0; })
LOOP(choose_by_bit, int, int, EACH { int x = c[i]; a[i] = b[i] & 1 ? x : k; })
LOOP(sum, unsigned, unsigned, unsigned s = k; EACH s += b[i] - c[i]; return s)
LOOP(sum_longs, u64, u64, u64 s = k, x = 5; EACH s -= b[i], x ^= c[i]; return s + x)
LOOP(sum_some, unsigned, unsigned, unsigned s = 0; EACH { unsigned x = b[i]; if (x > k) s += x; } return s)
LOOP(alternate, unsigned, unsigned, unsigned s = 1; EACH s = b[i] - s; return s)
LOOP(mixed_total, unsigned, unsigned, unsigned s = 1; EACH s = (s + b[i]) ^ c[i]; return s)
LOOP(prefix_sums, unsigned, unsigned, unsigned s = 0; EACH a[i] = s += b[i])
LOOP(dot, short, short, unsigned s = 0; EACH s += b[i] * c[i]; return s)
LOOP(count, u8, u8, int found = 0; EACH found += b[i] == k; return found)
LOOP(common_bits, int, int, int all = -1, any = k & 8; EACH all &= b[i] | 0x7777fff0, any |= c[i] & b[i] & k; return all * 3L + any)
LOOP(extremes, int, int, int low = k, high = k; EACH { int x = b[i]; low = x < low ? x : low; high = high >= x ? high : x; } return high * 3L + low)
LOOP(greatest_unsigned, unsigned, unsigned, unsigned high = 0; EACH { unsigned x = b[i]; if (x > high) high = x; } return high)
LOOP(float_sum, float, float, float s = 0; EACH s += b[i] / 3; a[0] = s)
LOOP(last_value, int, int, int last = 0; EACH a[i] = last = b[i] ^ k; return last)
LOOP(pointers, float, float, __auto_type p = a; while (p < a + n) *p++ = *b++ * k; return (p - a) * 1000 + (b - c))
LOOP(until_equal, short, short, for (__auto_type end = b + n; b != end; b++) *a++ = -*b)
LOOP(count_down, int, int, while (n--) *a++ = *b++ | k; return n)
LOOP(inclusive, double, double, int i; for (i = 1; i <= n; i++) a[i] = b[i] - k; return i)
LOOP(by_threes, int, int, unsigned x = k; EACH a[i] = x, x += 3; return x)
LOOP(by_variable, int, int, unsigned x = 0; EACH a[i] = b[i] & 9, x += k; return x)
LOOP(unsigned_index, int, int, for (unsigned i = 0; i < (unsigned)n; i++) a[i] = b[i + 1] ^ 1)
LOOP(at_least_once, int, int, int i = 5; do a[i] = ~b[i]; while (++i < n); return i)
LOOP(one_vector, u8, u8, for (int i = 0; i < 16; i++) a[i] ^= b[i])
LOOP(short_recurrence, u16, u16, for (int i = 0; i < 8; i++) a[i] = a[i - 1] / 3 + b[i])
LOOP(two_in_a_row, int, int, int i; for (i = 0; i < n / 2; i++) a[i] = b[i] ^ 1; for (; i < n; i++) a[i] = c[i] ^ 2)

#define INNER for (int j = 0; j < n % 6; j++)

LOOP(filter, float, float, EACH { float s = 0; INNER s += c[j] * b[i + j]; a[i] = s / 512; })
LOOP(columns, double, double, EACH { double s = k; INNER s += b[j * (n % 5) + i] * 0.125; a[i] = s; })
LOOP(in_place, float, float, EACH { a[i] = 0; INNER a[i] += b[i + 2 * j] * c[j] / 512; })
LOOP(onto_old, double, double, EACH INNER a[i] += b[i + j] * 0.125)
LOOP(feedback, float, float, EACH { float s = b[i]; INNER s += a[i - 1 - j] * 0.125f; a[i] = s; })
LOOP(two_outputs, double, double, EACH { double s = 0, t = 1; INNER s += b[i + j], t -= s; a[i] = s / 8, c[i] = t / 32; })
LOOP(triangle, float, float, EACH { float s = 0; for (int j = 0; j < i % 4; j++) s += b[i + j]; a[i] = s / 4; })
LOOP(sliding, float, short, EACH { float s = i; __auto_type p = b + i; INNER s += *p++ * (float)j; a[i] = s; })
LOOP(uneven_count, float, float, int x = 0; EACH { float s = 0; INNER s += b[i] / 8 + x; a[i] = s; x += n; } return x)

void *mmap(void *, u64, int, int, int, long);

__attribute__((noinline)) static void mark(u8 *ring, unsigned at, int n) { EACH ring[at++] ^= 1; }
__attribute__((noinline)) static void fill(u8 *ring, unsigned at, int n) { EACH ring[at++] = 9; }

/* An unsigned index that wraps goes back to the array's start. */
static void wrapping_index(void)
{
	enum { READ_WRITE = 3, PRIVATE_ANONYMOUS_UNRESERVED = 0x4022 };
	u8 *ring = mmap(0, (1ul << 32) + 4096, READ_WRITE, PRIVATE_ANONYMOUS_UNRESERVED, -1, 0);
	CHECK(ring != (u8 *)-1);
	mark(ring, -20, OPAQUE(64));
	CHECK(ring[0xffffffff] == 1 && ring[43] == 1 && ring[44] == 0 && ring[1ul << 32] == 0);
	fill(ring, -20, OPAQUE(64));
	CHECK(ring[0xffffffff] == 9 && ring[43] == 9 && ring[44] == 0 && ring[1ul << 32] == 0);
}

int main(void)
{
	CHECK(loops == 61);
	wrapping_index();
	return 0;
}
