// A debugger must stop here just where it does in gcc's build, and see the same values.
static int twice(int x) { return 2 * x; }

static double scale(float by, long n, char c) { return by * n + c; }

static int old(c, n, x) char c; int n; float x; { return c + n + x; }

static int hidden = 5;

static int classify(int n) {
  int kind = 0;
  switch (n) {
  case 0:
    kind = 1;
    break;
  case 1:
    return -1;
  default:
    kind = 2;
    break;
  }
  return kind;
}

static void early(int n, int *out) {
  int hidden = 7;
  if (n == 1)
    return;
  *out += n;
}

static int skip(int limit) {
  int sum = 0;
  int i = 0;
  while (i++ < limit) {
    if (i == 2)
      continue;
    if (i == 4) {
      sum += 100;
      goto done;
    }
    sum += i;
  }
  sum = -sum;
done:
  return sum;
}

static int spread(int a, int b) {
  int sum = 0;
  if (a > 1)
    sum = twice(a) +
          twice(b) * 3;
  return sum;
}

static int counted(int n) {
  if (n > 1) {
    static int n = 40;
    return ++n;
  }
  if (n > 0) {
    static int n = 70;
    return ++n;
  }
  return n;
}

// This one goes through the assembler.
static int assembled(int n) {
  int outer = n + 1;
  __asm__ volatile(".pushsection .rodata; .byte 1; .popsection");
  if (n > 0) {
    int outer = n * 10;
    n += outer;
  }
  return n + outer;
}

struct __attribute__((scalar_storage_order("big-endian"))) header {
  unsigned short port;
  int list[2];
  double real;
  unsigned low : 3, high : 5, wide : 16;
} header = {0x1234, {-2, 70000}, 1.5, 5, 17, 0xabcd};

int main(void) {
  int total = hidden + old('a', 2, 1.5);
  for (int i = 0; i < 3; i++) {
    total += classify(i) + twice(i) + scale(1.5f, i, 'a');
    early(i, &total);
    total += skip(3 + i) + spread(i, 2) + assembled(i) + counted(i);
  }
  return total == 0;
}
