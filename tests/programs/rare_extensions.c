// flags: -fms-extensions
// linux: it needs glibc's functions of _Float128
#include <stdint.h>
#include "check.h"

#ifdef __x86_64__
#define ADD_AND_RETURN "lea %c0(%%rdi), %%eax; ret"
#elif defined __riscv
#define ADD_AND_RETURN "addiw a0, a0, %0; ret"
#else
#define ADD_AND_RETURN "add w0, w0, %0; ret"
#endif
static __attribute__((naked)) int plus_five(int x) {
	(void)x;
	__asm__(ADD_AND_RETURN : : "i"(5));
}

char original __attribute__((aligned(256), section("shared_by_copy"))) = 1;
char copied __attribute__((copy(original))) = 2;
extern char __start_shared_by_copy[], __stop_shared_by_copy[];

#ifdef __x86_64__
__attribute__((noinline)) static int misalignment(void) { return (uintptr_t)__builtin_frame_address(0) % 16; }
__attribute__((force_align_arg_pointer)) static int realigned(void) { return OPAQUE(misalignment()); }
static __attribute__((naked)) int call_misaligned(int (*f)(void)) { __asm__("call *%rdi; ret"); }
#endif

typedef struct { int x; } base;
struct derived { base; struct tagged { int y; }; } derived = {.y = 2};
_Static_assert(sizeof derived == 8 && &derived != 0, "");

/* What alloca gives outlasts the block of a variable-length array. */
static int outlasts(int n) {
	char *kept, *first;
	{ char sized[n]; first = sized; kept = __builtin_alloca(n); }
	char later[2 * n];
	return (uintptr_t)(later + 2 * n) <= (uintptr_t)kept && (uintptr_t)kept < (uintptr_t)first;
}

static void takes(int a[__attribute__((unused)) 2]) {}

int main(void) {
	static const int folded = ({ 7; });
	CHECK(plus_five(OPAQUE(folded)) == 12);
	CHECK(__alignof__(copied) == 256 && __stop_shared_by_copy - __start_shared_by_copy == 257);
	__builtin_unwind_init();
	struct { unsigned narrow : 8; } bits = {0};
	CHECK(outlasts(OPAQUE(64)) && ~({ bits.narrow; }) < 0);
	CHECK(__builtin_popcountimax(OPAQUE(-1L)) == 64 && __builtin_sqrtf128(OPAQUE(9)) == 3 && __FLT16_MAX__ == 65504);
#ifdef __x86_64__
	CHECK(call_misaligned(misalignment) == 8 && call_misaligned(realigned) == 0);
	CHECK(__builtin_ia32_bsrsi(OPAQUE(9)) == 3 && __builtin_ia32_bsrdi(OPAQUE(1LL << 40)) == 40);
	/* The check value of CRC-32C is that of "123456789". */
	CHECK(~__builtin_ia32_crc32qi(__builtin_ia32_crc32di(~0u, 0x3837363534333231), '9') == 0xe3069283);
	CHECK(~__builtin_ia32_crc32qi(__builtin_ia32_crc32hi(__builtin_ia32_crc32hi(__builtin_ia32_crc32si(~0u, 0x34333231), 0x3635), 0x3837), '9') == 0xe3069283);
	unsigned processor = ~0u, control = __builtin_ia32_stmxcsr();
	unsigned long long before = __builtin_ia32_rdtsc();
	CHECK(__builtin_ia32_rdtscp(&processor) - before < 1ULL << 40 && processor != ~0u);
	__builtin_ia32_ldmxcsr(control | 0x4000); /* round up */
#elif defined __riscv
	__builtin_riscv_fsflags(5);
	__builtin_riscv_pause();
	CHECK(__builtin_riscv_frflags() == 5);
	__asm__ volatile("fsrmi 3"); /* round up */
#else
	__builtin_aarch64_set_fpcr(__builtin_aarch64_get_fpcr() | 1 << 22);
#endif
	CHECK(OPAQUE(1.0) + OPAQUE(1e-30) > 1);
}
