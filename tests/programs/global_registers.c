// flags: -fchecking
// Global register variables keep their values across functions, even those that come before their declaration.
static void (*volatile callback)(void);
static volatile long source = 1;

// This needs every register that a call preserves.
__attribute__((noinline)) long crowded(void) {
  long a = source, b = source, c = source, d = source, e = source, f = source, g = source, h = source;
  long i = source, j = source, k = source, l = source;
  for (int turn = 0; turn < 3; turn++) {
    callback();
    a += b, b += c, c += d, d += e, e += f, f += g, g += h, h += i, i += j, j += k, k += l, l += a;
  }
  return a + b + c + d + e + f + g + h + i + j + k + l;
}

struct op {
  void (*handler)(void);
  int operand;
};

#ifdef __x86_64__
register const struct op *volatile next __asm__("%r15");
register long total __asm__("r14");
register signed char small __asm__("r12");
#define ADD "addq %1, %0"
#else
register const struct op *volatile next __asm__("x28");
register long total __asm__("x27");
register signed char small __asm__("x19");
#define ADD "add %0, %0, %1"
#endif

static void count(void) { total++; }
static void add(void) { total += next++->operand; }
static void scale(void) { total = total * next->operand, ++next; }
static void stop(void) { next = 0; }
__attribute__((pure, noinline)) static long peek(void) { return total; }

__attribute__((noinline)) static int run(void) {
  static const struct op program[] = {{add, 3}, {scale, 5}, {add, -1}, {stop, 0}};
  total = 1;
  for (next = program; next;)
    next->handler();
  long before = peek();
  if (total-- != 19 || peek() + before != 37)
    return 1;
  callback = count;
  if (crowded() != 108 || total != 21)
    return 2;
  small = 127;
  if ((small += 2) != -127 || small >= 0)
    return 3;
  __asm__(ADD : "+r"(total) : "r"(total));
  return total == 42 ? 0 : 4;
}

int main(void) {
  // The caller would expect its registers back.
  __builtin_exit(run());
}
