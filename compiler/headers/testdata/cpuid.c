#include <cpuid.h>
#include <stdio.h>

static const unsigned constants[] = {
    bit_SSE3, bit_PCLMUL, bit_SSSE3, bit_FMA, bit_CMPXCHG16B, bit_SSE4_1, bit_SSE4_2, bit_MOVBE, bit_POPCNT,
    bit_AES, bit_XSAVE, bit_OSXSAVE, bit_AVX, bit_F16C, bit_RDRND, bit_CMPXCHG8B, bit_CMOV, bit_MMX, bit_FXSAVE,
    bit_SSE, bit_SSE2, bit_FSGSBASE, bit_SGX, bit_BMI, bit_HLE, bit_AVX2, bit_BMI2, bit_RTM, bit_AVX512F, bit_AVX512DQ,
    bit_RDSEED, bit_ADX, bit_AVX512IFMA, bit_CLFLUSHOPT, bit_CLWB, bit_AVX512PF, bit_AVX512ER, bit_AVX512CD, bit_SHA,
    bit_AVX512BW, bit_AVX512VL, bit_AVX512VBMI, bit_PKU, bit_OSPKE, bit_WAITPKG, bit_AVX512VBMI2, bit_SHSTK, bit_GFNI,
    bit_VAES, bit_VPCLMULQDQ, bit_AVX512VNNI, bit_AVX512BITALG, bit_AVX512VPOPCNTDQ, bit_RDPID, bit_LAHF_LM, bit_ABM,
    bit_LZCNT, bit_SSE4a, bit_PRFCHW, bit_XOP, bit_FMA4, bit_TBM, bit_MMXEXT, bit_LM, bit_3DNOWP, bit_3DNOW,
    signature_INTEL_ebx, signature_INTEL_edx, signature_INTEL_ecx, signature_AMD_ebx, signature_AMD_edx,
    signature_AMD_ecx, signature_CENTAUR_ebx, signature_CENTAUR_edx, signature_CENTAUR_ecx};

int main(void) {
  unsigned a = 0, b = 0, c = 0, d = 0, vendor;
  for (unsigned i = 0; i < sizeof constants / sizeof *constants; i++) printf("%u: %x\n", i, constants[i]);
  printf("%x\n", __get_cpuid_max(0, &vendor));
  printf("%d\n", __get_cpuid(0x7fffffff, &a, &b, &c, &d));
  printf("%d\n", __get_cpuid_count(7, 0, &a, &b, &c, &d));
  printf("%x %x\n", vendor, b);
}
