// The entry point of a program without a C library: it sets up thread-local
// variables, runs constructors, main and destructors, and exits.

typedef void hook(int, char **, char **);
extern hook *__preinit_array_start[], *__preinit_array_end[], *__init_array_start[], *__init_array_end[];
extern void (*__fini_array_start[])(void), (*__fini_array_end[])(void);
extern const struct { u8 before[32]; u64 segments; u8 between[16]; u16 segment_count; } __ehdr_start;
int main(int, char **, char **);

#ifdef __x86_64__
__asm__(".text\n.weak _start\n.type _start, @function\n_start:\n"
        "xorl %ebp, %ebp\nmovq %rsp, %rdi\nandq $-16, %rsp\ncall __gob_start\n"
        "movl %eax, %edi\nmovl $231, %eax\nsyscall\n" // exit_group
        ".size _start, . - _start");
#elif defined __riscv
// Another linker may have made accesses relative to gp.
__asm__(".text\n.p2align 2\n.weak _start\n.type _start, @function\n_start:\n"
        "lla gp, __global_pointer$\nli s0, 0\nmv a0, sp\ncall __gob_start\n"
        "li a7, 94\necall\n" // exit_group
        ".size _start, . - _start");
#else
__asm__(".text\n.p2align 2\n.weak _start\n.type _start, %function\n_start:\n"
        "mov x29, #0\nmov x0, sp\nbl __gob_start\n"
        "mov x8, #94\nsvc #0\n" // exit_group
        ".size _start, . - _start");
#endif

// The thread's control block, which on x86 has the stack protector's word at offset 40.
enum { CONTROL_SIZE = 64 };

static u64 align_up(u64 n, u64 alignment) { return (n + alignment - 1) & -alignment; }

// Lays the variables out in zeroed memory as the linker assumed.
static void install_thread(u8 *memory, segment tls) {
  u64 alignment = tls.alignment < 16 ? 16 : tls.alignment;
#ifdef __x86_64__
  u64 size = align_up(tls.memory_size, tls.alignment), pointer = align_up((u64)memory + size, alignment), call = 158;
  u8 *variables = (u8 *)pointer - size;
  *(u64 *)pointer = pointer;
  __asm__ volatile("syscall" : "+a"(call) : "D"(0x1002), "S"(pointer) : "rcx", "r11", "memory"); // arch_prctl(ARCH_SET_FS)
#elif defined __riscv
  u8 *variables = (u8 *)align_up((u64)memory, alignment);
  __asm__ volatile("mv tp, %0" : : "r"(variables) : "memory");
#else
  u64 pointer = align_up((u64)memory, alignment);
  u8 *variables = (u8 *)pointer + alignment;
  __asm__ volatile("msr tpidr_el0, %0" : : "r"(pointer) : "memory");
#endif
  __builtin_memcpy(variables, (void *)tls.address, tls.file_size);
}

API int __gob_start(u64 *stack) {
  int argc = (int)*stack;
  char **argv = (char **)stack + 1, **envp = argv + argc + 1;
  const segment *segments = (const segment *)((u64)&__ehdr_start + __ehdr_start.segments);
  segment tls = {.alignment = 1};
  for (int i = 0; i < __ehdr_start.segment_count; i++)
    if (segments[i].type == SEGMENT_TLS)
      tls = segments[i];
  u8 thread[tls.memory_size + 2 * tls.alignment + 32 + CONTROL_SIZE];
  __builtin_memset(thread, 0, sizeof thread);
  install_thread(thread, tls);

  for (hook **p = __preinit_array_start; (u64)p < (u64)__preinit_array_end; p++)
    (*p)(argc, argv, envp);
  for (hook **p = __init_array_start; (u64)p < (u64)__init_array_end; p++)
    (*p)(argc, argv, envp);
  int status = main(argc, argv, envp);
  for (u64 n = ((u64)__fini_array_end - (u64)__fini_array_start) / 8; n > 0; n--)
    __fini_array_start[n - 1]();
  return status;
}
