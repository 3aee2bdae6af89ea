#include "../check.h"

#include <cpuid.h>

int main(void) {
	unsigned a, b, c, d;
	__builtin_cpu_init();
	__cpuid(1, a, b, c, d);
	CHECK(__builtin_cpu_supports("sse2") && __builtin_cpu_supports("x86-64"));
	CHECK(!__builtin_cpu_supports("sse4.2") == !(c >> 20 & 1) && !__builtin_cpu_supports("movbe") == !(c >> 22 & 1));
	CHECK(!__builtin_cpu_supports("rdrnd") == !(c >> 30 & 1) && !__builtin_cpu_supports("xsave") == !(c >> 26 & 1));
	__cpuid(0, a, b, c, d);
	CHECK(!__builtin_cpu_is("intel") == (b != 0x756e6547));
	__builtin_ia32_pause();
	CHECK(__builtin_ia32_rdtsc() != 0);
	return 0;
}
