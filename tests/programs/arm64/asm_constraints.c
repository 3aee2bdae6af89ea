// flags: -fchecking
// The rarer constraints, modifiers and clobbers that gcc takes.
typedef unsigned long u64;
typedef unsigned __int128 u128;

static volatile u64 three = 3;
static u128 cell = (u128)5 << 64 | 6;

__attribute__((noinline)) static u64 through_scratch_registers(void) {
  register u64 a __asm__("x16") = three, b __asm__("x17") = 4, c __asm__("x30") = 5;
  __asm__("add x16, x16, x17; add %0, %0, x30; mov x30, 1" : "+r"(a), "+r"(c) : "r"(b) : "3", "z3", "p0");
  return a + c;
}

int main(void) {
  u128 wide;
  __asm__("ldp %0, %H0, %1" : "=r"(wide) : "Q"(cell));
  __asm__("add %Q0, %Q0, %R0" : "+r"(wide));
  if (wide != ((u128)5 << 64 | 11))
    return 1;
  register u64 pinned __asm__("x8") = three;
  __asm__("add %0, %0, 1; add %0, %0, %1" : "+r"(pinned) : "r"(pinned));
  return pinned != 8 || through_scratch_registers() != 13;
}
