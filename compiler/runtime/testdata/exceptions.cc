// C++ exceptions through the runtime's unwinder, with values live in saved registers.
extern "C" int printf(const char *, ...);

struct Guard {
  int id;
  ~Guard() { printf("~%d ", id); }
};

__attribute__((noinline)) static double descend(int depth, double x) {
  Guard guard{depth};
  volatile char buffer[depth + 1];
  buffer[0] = 0;
  if (depth == 0)
    throw 42;
  try {
    return descend(depth - 1, x * 3) + x;
  } catch (float) {
    return 0;
  } catch (...) {
    printf("(%g) ", x);
    throw;
  }
}

int main(int argc, char **) {
  double kept = argc * 1.5;
  try {
    descend(argc + 1, kept);
  } catch (int n) {
    printf("caught %d %g\n", n + argc, kept);
  }
}
