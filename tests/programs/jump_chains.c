// A branch through several blocks that only jump reaches the end of the chain.
static const char *p = "AB AxA";

static int more(void) {
  switch (*p) {
  case 0:
  case '\n':
    return 0;
  }
  p++;
  return 1;
}

__attribute__((noinline)) long count(void) {
  long n = 0;
  while (more())
    if (p[-1] > ' ')
      switch (p[-1]) {
      case '&':
      case 'A':
      case 'I':
        n++;
      }
  return n;
}

int main(void) { return count() != 3; }
