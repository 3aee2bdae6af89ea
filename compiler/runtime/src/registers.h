// The machine's side of unwinding. Registers are kept by their DWARF numbers.
//
// __gob_capture stores the registers that survive a call, with the stack pointer
// and the program counter as they will be once it returns. __gob_install loads
// them, and the two that carry an exception, and jumps.

#ifdef __x86_64__
enum { SP = 7, PC = 16, REGISTERS = 17 };

static inline u64 slot_of(u64 number) { return number; }

__asm__(".text\n.weak __gob_capture, __gob_install\n.hidden __gob_capture, __gob_install\n"
        "__gob_capture:\n"
        "movq %rbx, 24(%rdi)\nmovq %rbp, 48(%rdi)\nmovq %r12, 96(%rdi)\n"
        "movq %r13, 104(%rdi)\nmovq %r14, 112(%rdi)\nmovq %r15, 120(%rdi)\n"
        "leaq 8(%rsp), %rax\nmovq %rax, 56(%rdi)\nmovq (%rsp), %rax\nmovq %rax, 128(%rdi)\nret\n"
        "__gob_install:\n"
        "movq (%rdi), %rax\nmovq 8(%rdi), %rdx\n"
        "movq 24(%rdi), %rbx\nmovq 48(%rdi), %rbp\nmovq 96(%rdi), %r12\n"
        "movq 104(%rdi), %r13\nmovq 112(%rdi), %r14\nmovq 120(%rdi), %r15\n"
        "movq 128(%rdi), %rcx\nmovq 56(%rdi), %rsp\njmp *%rcx");

// If the frame is the trampoline that returns from a signal handler, takes the
// interrupted registers from the ucontext that the kernel left on the stack.
static int leave_signal_frame(u64 *registers) {
  static const u8 saved_at[REGISTERS] = {13, 12, 14, 11, 9, 8, 10, 15, 0, 1, 2, 3, 4, 5, 6, 7, 16};
  const u8 *code = (const u8 *)registers[PC];
  if (read_fixed(&code, 1) != 0x48 || read_fixed(&code, 8) != 0x050f0000000fc0c7) // mov $15, %rax; syscall
    return 0;
  const u64 *saved = (const u64 *)(registers[SP] + 40);
  for (int i = 0; i < REGISTERS; i++)
    registers[i] = saved[saved_at[i]];
  return 1;
}

static inline u64 without_signature(u64 address) { return address; }

#elif defined __riscv
// The program counter has no number, so it takes that of the zero register, as it does in a signal's context.
enum { PC = 0, SP = 2, REGISTERS = 64 };

// glibc's tables for a signal's frame call it 64.
static inline u64 slot_of(u64 number) { return number == 64 ? PC : number; }

#define KEPT(op, f) \
  ".irp n, 1, 8, 9, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27\n" op " x\\n, 8*\\n(t0)\n.endr\n" \
  ".irp n, 8, 9, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27\n" f " f\\n, 256+8*\\n(t0)\n.endr\n"

// The stack pointer is loaded last, since a signal could then overwrite the registers' copies.
__asm__(".text\n.p2align 2\n.weak __gob_capture, __gob_install\n.hidden __gob_capture, __gob_install\n"
        "__gob_capture:\nmv t0, a0\n" KEPT("sd", "fsd") "sd sp, 16(t0)\nsd ra, 0(t0)\nret\n"
        "__gob_install:\nmv t0, a0\n" KEPT("ld", "fld")
        "ld a0, 80(t0)\nld a1, 88(t0)\nld t1, 0(t0)\nld sp, 16(t0)\njr t1");

static int leave_signal_frame(u64 *registers) {
  const u8 *code = (const u8 *)registers[PC];
  if (read_fixed(&code, 2) != 0x0893 || read_fixed(&code, 2) != 0x08b0 || read_fixed(&code, 4) != 0x73) // li a7, 139; ecall
    return 0;
  // After the siginfo and the ucontext's head come pc, x1 to x31, and f0 to f31.
  const u64 *saved = (const u64 *)(registers[SP] + 128 + 176);
  for (int i = 0; i < REGISTERS; i++)
    registers[i] = saved[i];
  return 1;
}

static inline u64 without_signature(u64 address) { return address; }

#else
enum { SP = 31, PC = 32, FIRST_FLOAT = 33, REGISTERS = 41 };

// Of the floating-point registers only d8 to d15, which DWARF numbers from 72, survive a call.
static inline u64 slot_of(u64 number) { return number - 72 < 8 ? number - 72 + FIRST_FLOAT : number <= PC ? number : REGISTERS; }

#define PAIRS(op) \
  op " x19, x20, [x0, #152]\n" op " x21, x22, [x0, #168]\n" op " x23, x24, [x0, #184]\n" \
  op " x25, x26, [x0, #200]\n" op " x27, x28, [x0, #216]\n" op " x29, x30, [x0, #232]\n" \
  op " d8, d9, [x0, #264]\n" op " d10, d11, [x0, #280]\n" op " d12, d13, [x0, #296]\n" op " d14, d15, [x0, #312]\n"

__asm__(".text\n.p2align 2\n.weak __gob_capture, __gob_install\n.hidden __gob_capture, __gob_install\n"
        "__gob_capture:\n" PAIRS("stp") "mov x1, sp\nstp x1, x30, [x0, #248]\nret\n"
        "__gob_install:\n" PAIRS("ldp") "ldp x16, x17, [x0, #248]\nldp x0, x1, [x0]\nmov sp, x16\nbr x17");

static int leave_signal_frame(u64 *registers) {
  const u32 *code = (const u32 *)registers[PC];
  if (code[0] != 0xd2801168 || code[1] != 0xd4000001) // mov x8, #139; svc #0
    return 0;
  // After the siginfo, the ucontext's head and the fault address come x0 to x30, sp and pc.
  const u64 *saved = (const u64 *)(registers[SP] + 128 + 176 + 8), *floats = saved + 35;
  for (int i = 0; i <= PC; i++)
    registers[i] = saved[i];
  if ((u32)floats[0] == 0x46508001) // FPSIMD_MAGIC
    for (int i = 0; i < 8; i++)
      registers[FIRST_FLOAT + i] = floats[2 + 2 * (8 + i)];
  return 1;
}

// Removes a return address's authentication code. xpaclri does nothing on processors without them.
static inline u64 without_signature(u64 address) {
  __asm__("mov x30, %0\nhint #7\nmov %0, x30" : "+r"(address) : : "x30");
  return address;
}
#endif

__attribute__((visibility("hidden"))) void __gob_capture(u64 *registers);
__attribute__((visibility("hidden"), noreturn)) void __gob_install(const u64 *registers);
