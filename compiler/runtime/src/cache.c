// Makes freshly written code visible to the instruction stream.
API void __clear_cache(void *start, void *end) {
#ifdef __aarch64__
  u64 type;
  __asm__ volatile("mrs %0, ctr_el0" : "=r"(type));
  u64 data_line = 4ul << (type >> 16 & 15), code_line = 4ul << (type & 15);
  for (u64 p = (u64)start & -data_line; p < (u64)end; p += data_line)
    __asm__ volatile("dc cvau, %0" : : "r"(p) : "memory");
  __asm__ volatile("dsb ish" : : : "memory");
  for (u64 p = (u64)start & -code_line; p < (u64)end; p += code_line)
    __asm__ volatile("ic ivau, %0" : : "r"(p) : "memory");
  __asm__ volatile("dsb ish\nisb" : : : "memory");
#elif defined __riscv
  // fence.i would serve only this processor, so the kernel does it for them all: riscv_flush_icache.
  register u64 a0 __asm__("a0") = (u64)start, a1 __asm__("a1") = (u64)end, a2 __asm__("a2") = 0, a7 __asm__("a7") = 259;
  __asm__ volatile("ecall" : "+r"(a0) : "r"(a1), "r"(a2), "r"(a7) : "memory");
#else
  (void)start, (void)end; // x86 keeps its caches coherent
#endif
}
