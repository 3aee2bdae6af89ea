// flags: -fchecking
// The rarer constraints, modifiers and clobbers that gcc takes.
typedef unsigned long long u64;
typedef unsigned __int128 u128;

#define CHECK(condition) \
  if (!(condition))      \
  return __LINE__
#define MOST "rbx", "rcx", "rdx", "rsi", "rdi", "r8", "r9", "r10", "r11", "r12", "r13", "r14"

static volatile u64 three = 3;
static u64 table[] = {10, 20, 30};

int main(void) {
  u64 a = three, b, c, d;
  // With too few registers, operands go to the frame, and memory is addressed directly.
  __asm__("movq %3, %%r8; addq %4, %%r8; movq %%r8, %0; movq %5, %%r8; addq %%r8, %1; movq %6, %%r8; movq %%r8, %2"
          : "=&g"(b), "+rm"(a), "=g"(c)
          : "g"(three + 1), "g"(three + 2), "rm"(three + 3), "g"(three + 4)
          : MOST);
  CHECK(b == 9 && a == 9 && c == 7);
  struct { u64 x, y, z; } local = {1, 2, 3};
  __asm__("movq %1, %0; addq %2, %0; addq %3, %0; addq %4, %0"
          : "=&r"(d)
          : "m"(table[1]), "m"(table[2]), "m"(local.y), "m"(local.z)
          : MOST);
  CHECK(d == 55);

  // One variable given twice is in one register.
  register u64 pinned __asm__("r11") = three;
  __asm__("incq %0; addq %1, %0" : "+r"(pinned) : "r"(pinned));
  CHECK(pinned == 8);
  __asm__("addq %2, %1" : "=a"(b) : "a"(a), "a"(a));
  CHECK(b == 18);

  u128 wide;
  __asm__("mulq %2" : "=A"(wide) : "a"(1ull << 63), "r"(three));
  CHECK(wide == (u128)3 << 63);
  __asm__("xchgq %%rax, %%rdx" : "=A"(wide) : "0"(wide));
  __asm__("incq %0" : "+r"(wide));
  CHECK(wide == ((u128)1 << 127) + 2);

  // A constant in a letter's range is an immediate, and of alternatives one that can be met is taken.
  __asm__("shlq %1, %0; addq %2, %0" : "+r"(a) : "cJ"(2), "re"(5));
  __asm__("addq %1, %0" : "+r,r"(a) : "i,r"(three));
  CHECK(a == 44);
  __asm__("incq %0" : "=m,r"(b) : "0,0"(a));
  CHECK(b == 45);

  __asm__("movq %c1(%%rip), %0" : "=r"(b) : "i"((u64)table + 8));
  CHECK(b == 20);

  double real = 2;
  int word;
  __asm__("fld%Z0 %0; fadd %%st, %%st; fstp%Z0 %0; mov%L1 $6, %1" : "+m"(real), "=r"(word) : : "0", "#rbx", "frame");
  CHECK(real == 4 && word == 6);
}
