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
#else
  (void)start, (void)end; // x86 keeps its caches coherent
#endif
}
