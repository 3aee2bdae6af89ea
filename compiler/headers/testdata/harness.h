/* Calls an intrinsic on several sets of seeded operands, and prints a hash of its results and its stores. */
#include <stdio.h>
#include <string.h>

#ifdef __x86_64__
#define TARGET __attribute__((target("avx2")))
#else
#define TARGET
#endif

enum { ROUNDS = 18, OPERANDS = 32 };
static _Alignas(64) unsigned char memory[4][128], small[64];
static unsigned char (*operand)[64], *before;
static unsigned long long state, hash;

static unsigned next(void) { return (state = state * 6364136223846793005u + 1442695040888963407u) >> 32; }

/* Rounds take turns among bytes that make no NaN, small shift counts, moderate floats and doubles, and equal operands. */
static void fill(unsigned char *to, int size, int round) {
  for (int i = 0; i < size; i += 8) {
    unsigned words[2] = {next() & ~0x00800000u, next() & ~0x00900000u};
    float floats[2] = {(int)(next() % 4001 - 2000) / 8.0f, (int)(next() % 4001 - 2000) / 8.0f};
    double real = (int)(next() % 4001 - 2000) / 4.0;
    if (round % 6 == 1) words[0] %= 70, words[1] = 0;
    memcpy(to + i, round % 6 == 2 ? (void *)floats : round % 6 == 3 ? (void *)&real : (void *)words, 8);
    if (round % 6 == 3) to[i + 2] &= 0x7f;
  }
}

static void prepare(int round) {
  static _Alignas(64) unsigned char all[ROUNDS][OPERANDS][64], fresh[ROUNDS][sizeof memory], filled[ROUNDS];
  operand = all[round];
  if (!filled[round]) {
    filled[round] = 1;
    fill(operand[0], sizeof all[0], round);
    fill(fresh[round], sizeof memory, round);
    if (round % 6 == 4) memcpy(operand[1], operand[0], 12);
  }
  memcpy(memory, fresh[round], sizeof memory);
  before = fresh[round];
}

static void mix(const void *data, int size) {
  for (int i = 0; i < size; i++) hash = (hash ^ ((const unsigned char *)data)[i]) * 1099511628211u;
}

static void *indexes(int size) {
  memset(small, 0, sizeof small);
  for (int i = 0; i < 64; i += size) small[i] = next() % 40;
  return small;
}

#define VALUE(type, i) (*(const type *)(const void *)operand[i])
#define POINTER(i) ((void *)memory[i])
#define INDEXES(type, size) (*(type *)indexes(size))

/* The last round has operands that the optimiser can see. */
#define REPEAT(text, ...) \
  hash = 0; \
  for (int round = 0; round < ROUNDS; round++) { \
    prepare(round); \
    __VA_ARGS__; \
    if (memcmp(memory, before, sizeof memory)) mix(memory, sizeof memory); \
  } \
  { \
    const unsigned char (*const operand)[64] = constants; \
    prepare(0); \
    __VA_ARGS__; \
  } \
  printf("%016llx %.70s\n", hash, text);
#define CHECK(...) REPEAT(#__VA_ARGS__, __auto_type result = __VA_ARGS__; mix(&result, sizeof result))
#define CHECK_EFFECT(...) REPEAT(#__VA_ARGS__, __VA_ARGS__)

#define MAIN(...) \
  int main(void) { \
    void (*checks[])(void) = {__VA_ARGS__}; \
    for (unsigned i = 0; i < sizeof checks / sizeof *checks; i++) checks[i](); \
  }
