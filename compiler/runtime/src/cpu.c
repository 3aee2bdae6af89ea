// What __builtin_cpu_supports reads. Features are numbered as gcc numbers them.
// The vendor is filled in; the model is left unknown.

API struct { u32 vendor, type, subtype, features[1]; } __cpu_model;
API u32 __cpu_features2[3];

// The CPUID registers that hold feature bits: by leaf, and X for 0x80000001.
enum word { C1, D1, B7, C7, D7, A71, AD1, CX, DX, WORDS };

// Register state that the kernel must also be saving, as bits of XCR0.
enum { YMM = 0x06, ZMM = 0xe6, TILES = 0x60000 };

static const struct { u8 feature, word, bit; u32 state; } features[] = {
    {0, D1, 15},       {1, D1, 23},       {2, C1, 23},       {3, D1, 25},       // cmov mmx popcnt sse
    {4, D1, 26},       {5, C1, 0},        {6, C1, 9},        {7, C1, 19},       // sse2 sse3 ssse3 sse4.1
    {8, C1, 20},       {9, C1, 28, YMM},  {10, B7, 5, YMM},  {11, CX, 6},       // sse4.2 avx avx2 sse4a
    {12, CX, 16, YMM}, {13, CX, 11, YMM}, {14, C1, 12, YMM}, {15, B7, 16, ZMM}, // fma4 xop fma avx512f
    {16, B7, 3},       {17, B7, 8},       {18, C1, 25},      {19, C1, 1},       // bmi bmi2 aes pclmul
    {20, B7, 31, ZMM}, {21, B7, 30, ZMM}, {22, B7, 17, ZMM}, {23, B7, 28, ZMM}, // avx512: vl bw dq cd
    {24, B7, 27, ZMM}, {25, B7, 26, ZMM}, {26, C7, 1, ZMM},  {27, B7, 21, ZMM}, // er pf vbmi ifma
    {28, D7, 2, ZMM},  {29, D7, 3, ZMM},  {30, C7, 14, ZMM}, {31, C7, 6, ZMM},  // 4vnniw 4fmaps vpopcntdq vbmi2
    {32, C7, 8},       {33, C7, 10, YMM}, {34, C7, 11, ZMM}, {35, C7, 12, ZMM}, // gfni vpclmulqdq avx512vnni bitalg
    {36, A71, 5, ZMM}, {37, D7, 8, ZMM},  {40, B7, 19},      {41, CX, 5},       // avx512bf16 vp2intersect adx abm
    {43, B7, 23},      {44, B7, 24},      {46, C1, 13},      {47, D1, 8},       // clflushopt clwb cmpxchg16b cmpxchg8b
    {49, C1, 29, YMM}, {50, B7, 0},       {51, D1, 24},      {52, B7, 4},       // f16c fsgsbase fxsave hle
    {54, CX, 0},       {55, DX, 29},      {57, CX, 5},       {58, C1, 22},      // lahf_lm lm lzcnt movbe
    {62, C1, 27},      {66, CX, 8},       {68, C7, 22},      {69, C1, 30},      // osxsave prfchw rdpid rdrnd
    {70, B7, 18},      {71, B7, 11},      {74, B7, 29},      {78, C7, 9, YMM},  // rdseed rtm sha vaes
    {81, C1, 26},      {82, AD1, 1},      {83, AD1, 0},      {84, AD1, 3},      // xsave xsavec xsaveopt xsaves
    {85, D7, 24, TILES}, {86, D7, 25, TILES}, {87, D7, 22, TILES},              // amx: tile int8 bf16
    {93, A71, 4, YMM}, {94, D7, 23, ZMM},                                       // avxvnni avx512fp16
};

// x86-64 and its levels v2 to v4 are features too. Each needs the one before and these.
enum { FIRST_LEVEL = 95 };
static const u8 levels[4][8] = {{4, 47, 51, 55}, {2, 8, 46, 54}, {10, 14, 16, 17, 49, 57, 58}, {20, 21, 22, 23}};

typedef struct { u32 a, b, c, d; } registers;

static registers cpuid(u32 leaf, u32 subleaf) {
  registers r;
  __asm__ volatile("cpuid" : "=a"(r.a), "=b"(r.b), "=c"(r.c), "=d"(r.d) : "a"(leaf), "c"(subleaf));
  return r;
}

static u32 *word_of(int feature) { return feature < 32 ? __cpu_model.features : &__cpu_features2[feature / 32 - 1]; }
static void set(int feature) { *word_of(feature) |= 1u << feature % 32; }
static int has(int feature) { return *word_of(feature) >> feature % 32 & 1; }

API __attribute__((constructor(101))) int __cpu_indicator_init(void) {
  if (__cpu_model.vendor)
    return 0;
  registers none = {0}, maker = cpuid(0, 0), basic = cpuid(1, 0), extended = cpuid(0x80000001, 0);
  registers more = maker.a >= 7 ? cpuid(7, 0) : none;
  u32 words[WORDS] = {basic.c, basic.d, more.b, more.c, more.d, more.a ? cpuid(7, 1).a : 0, maker.a >= 13 ? cpuid(13, 1).a : 0, extended.c, extended.d};
  u32 state = 0, unused;
  if (basic.c >> 27 & 1)
    __asm__ volatile("xgetbv" : "=a"(state), "=d"(unused) : "c"(0));
  for (u32 i = 0; i < sizeof features / sizeof *features; i++)
    if (words[features[i].word] >> features[i].bit & 1 && (state & features[i].state) == features[i].state)
      set(features[i].feature);
  for (int level = 0, reached = 1; level < 4; level++) {
    for (const u8 *needed = levels[level]; *needed; needed++)
      reached &= has(*needed);
    if (reached)
      set(FIRST_LEVEL + level);
  }
  __cpu_model.vendor = maker.b == 0x756e6547 ? 1 : maker.b == 0x68747541 ? 2 : 3; // "Genu", "Auth", other
  return 0;
}
