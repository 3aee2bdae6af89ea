package random

import (
	"fmt"
	"strings"
)

// Vectors writes a loop of the kinds that the vectoriser takes, named kernel_SEED, and runs it at many lengths
// and overlaps. Arrays of one size and class share an arena, and all of each arena counts towards the result.
var Vectors = Generator{
	Name: "vectors", Portable: true, Level: "-O0", Batch: 250, layout: oneFile(vectorsPrelude,
		"-fno-math-errno"), write: writeVectors,
}

// NaNs count as alike, since the architectures give them different signs.
const vectorsPrelude = `
void *memcpy(void *, const void *, u64);
typedef signed char i8; typedef unsigned char u8; typedef short i16; typedef unsigned short u16;
typedef int i32; typedef long long i64; typedef float f32; typedef double f64;
enum { LENGTH = 176 };
typedef union {
  u8 u8[LENGTH]; u16 u16[LENGTH]; u32 u32[LENGTH]; u64 u64[LENGTH]; f32 f32[LENGTH]; f64 f64[LENGTH];
} arena;
static arena pristine[6];
static char *arenas[6];
static const int sizes[] = {1, 2, 4, 8, 4, 8};
void *malloc(u64);
__attribute__((constructor)) static void prepare(void) {
  u64 state = 1;
  for (int i = 0; i < LENGTH; i++) {
    state = state * 6364136223846793005 + 1442695040888963407;
    u64 r = state ^ state >> 31;
    for (int k = 0; k < 4; k++) {
      u64 top = 1ull << (8 * sizes[k] - 1), edges[] = {0, 1, -1, top, top - 1, r % 100};
      u64 value = (r >> 20) % 12 < 6 ? edges[(r >> 20) % 12] : r;
      memcpy(pristine[k].u8 + i * sizes[k], &value, sizes[k]);
    }
    f64 odd[] = {0.0, -0.0, __builtin_inf(), __builtin_nan(""), 1};
    pristine[5].f64[i] = (r >> 20) % 60 < 5 ? odd[(r >> 20) % 60] : r >> 62 ? (i64)(r % 4001 - 2000) / 7.0 : r % 3;
    pristine[4].f32[i] = pristine[5].f64[i];
  }
  for (int k = 0; k < 6; k++) arenas[k] = malloc(sizeof(arena));
}
NOINLINE static u64 digest(u64 h, int k) {
  f32 *singles = (f32 *)arenas[k];
  f64 *doubles = (f64 *)arenas[k];
  if (k == 4) for (int i = 0; i < LENGTH; i++) if (singles[i] != singles[i]) singles[i] = 12345;
  if (k == 5) for (int i = 0; i < LENGTH; i++) if (doubles[i] != doubles[i]) doubles[i] = 12345;
  typedef u64 __attribute__((may_alias)) word;
  for (word *w = (word *)arenas[k], *end = w + LENGTH * sizes[k] / 8; w < end; w++) h = (h ^ h >> 29) * 31 + *w;
  return h;
}
// Each run is a length, and where each of the three arrays starts. kinds gives their arenas.
NOINLINE u64 drive(u64 (*kernel)(void *, void *, void *, int, int), const char *kinds, const char *runs, int count) {
  u64 h = 0;
  for (const u8 *run = (const u8 *)runs; count--; run += 4) {
    void *at[3];
    for (int j = 0; j < 3; j++) {
      int k = kinds[j] - '0';
      at[j] = memcpy(arenas[k], &pristine[k], LENGTH * sizes[k]) + run[j + 1] * sizes[k];
    }
    MIX(kernel(at[0], at[1], at[2], run[0], run[0] * 5 - run[1] * 3));
    h = digest(h, kinds[0] - '0');
    if (kinds[1] != kinds[0]) h = digest(h, kinds[1] - '0');
  }
  return h;
}
`

// element is the type of an array or an expression.
type element struct {
	name  string
	bits  int
	arena int
}

func (e element) isFloat() bool { return e.name[0] == 'f' }

var (
	i32      = element{"i32", 32, 2}
	u32      = element{"u32", 32, 2}
	f32      = element{"f32", 32, 4}
	elements = []element{
		{"i8", 8, 0}, {"u8", 8, 0}, {"i16", 16, 1}, {"u16", 16, 1}, i32, u32, f32,
		{"i64", 64, 3}, {"u64", 64, 3}, {"f64", 64, 5},
	}
)

// kernel is the loop being written, over the arrays a, b and c. Only the first two are stored to.
type kernel struct {
	*program
	arrays [3]element
	bumps  bool // it moves its pointers instead of indexing them
}

func writeVectors(p *program) {
	k := kernel{program: p}
	first := pick(p, elements...)
	for i := range k.arrays {
		k.arrays[i] = first
		other := pick(p, elements...)
		if i > 0 && p.oneIn(3) && (other.bits == 64) == (first.bits == 64) {
			k.arrays[i] = other
		}
	}
	p.line(onlyFile, "NOINLINE u64 kernel$(void *x, void *y, void *z, int n, int k) {")
	p.line(onlyFile, fmt.Sprintf("  %s *a = x; %s *b = y; %s *c = z; u64 h = 0;",
		first.name, k.arrays[1].name, k.arrays[2].name))
	if first.isFloat() && p.oneIn(4) {
		k.nest()
	} else {
		k.flat()
	}
	p.line(onlyFile, "  return h;\n}")
	const runs = 8
	p.line(onlyFile, fmt.Sprintf(`u64 run$(void) { return drive(kernel$, "%d%d%d", "%s", %d); }`,
		first.arena, k.arrays[1].arena, k.arrays[2].arena, k.runs(runs), runs))
}

// runs puts the arrays apart, together, a few elements off, and about where a test of overlap changes its mind.
func (k *kernel) runs(count int) string {
	var text strings.Builder
	lanes := 128 / k.arrays[0].bits
	for range count {
		length := pick(k.program, k.IntN(6), lanes*k.between(1, 2)+k.between(-1, 1), k.between(17, 40),
			k.between(17, 40))
		a := k.between(64, 70)
		fmt.Fprintf(&text, `\%o\%o`, length, a)
		for range 2 {
			distance := pick(k.program, 0, k.between(1, 3), lanes+k.between(-1, 1), 4*lanes+k.between(-2, 2),
				length+k.between(-1, 2), 50, 55)
			fmt.Fprintf(&text, `\%o`, min(max(a+distance*pick(k.program, 1, -1), 2), 128))
		}
	}
	return text.String()
}

// nest totals floats in an inner loop, as a convolution or a product of matrices does.
func (k *kernel) nest() {
	term := pick(k.program, "b[i + j] * c[j]", "b[j] * c[i + j]", "b[i + j]",
		"b[j * 2 + i] * c[j + 1] + k", "b[i] - c[j]")
	inner := fmt.Sprintf("for (int j = 0; j < %s; j++)", pick(k.program, "(k & 3)", "(k & 1) + 2"))
	k.line(onlyFile, "  for (int i = 0; i < n; i++) {")
	if k.oneIn(3) {
		k.line(onlyFile, fmt.Sprintf("    %s a[i] += (%s)%s;\n  }", inner, k.arrays[0].name, k.safe(term)))
		return
	}
	k.line(onlyFile, fmt.Sprintf("    %s s = %s; %s s += (%[1]s)%[4]s; a[i] = s;\n  }",
		k.arrays[0].name, pick(k.program, "0", "a[i]", "k"), inner, k.safe(term)))
}

// safe converts each element in a term to the first array's type, so that no integer can overflow.
func (k *kernel) safe(term string) string {
	cast := "(" + k.arrays[0].name + ")"
	return "(" + strings.NewReplacer("b[", cast+"b[", "c[", cast+"c[").Replace(term) + ")"
}

func (k *kernel) flat() {
	k.bumps = k.oneIn(5)
	counter := pick(k.program, "int", "int", "u32", "i64", "u64")
	if k.oneIn(20) {
		counter = pick(k.program, "u8", "i16")
	}
	header := pick(k.program, "i = 0; i < n; i++", "i = 0; i < n; i++", "i = 1; i <= n; i++", "i = 0; i != n; i++",
		"i = k & 3; i < n; i++", fmt.Sprintf("i = 0; i < %d; i++", k.between(15, 40)))
	if k.bumps {
		header = pick(k.program, "i = n; i > 0; i--", "i = 0; i < n; i++") + ", a++, b++, c++"
	}
	var body, after strings.Builder
	for i := range pick(k.program, 1, 1, 1, 2, 2, 3) {
		target := pick(k.program, 0, 0, 1)
		e := k.arrays[target]
		if e.isFloat() || !k.oneIn(3) {
			fmt.Fprintf(&body, "    %s = %s;\n", k.element(target), k.expression(e, k.between(1, 2)))
			continue
		}
		if e.bits < 32 && !k.oneIn(10) {
			e = pick(k.program, i32, u32)
		}
		total := fmt.Sprint("t", i)
		k.line(onlyFile, fmt.Sprintf("  %s %s = %s;", e.name, total, k.choose("0", "k", "-1", "#")))
		body.WriteString("    " + k.gather(total, e) + "\n")
		after.WriteString(" MIX(" + total + ");")
	}
	if k.oneIn(4) {
		after.WriteString(pick(k.program, " MIX(i);", " MIX((char *)b - (char *)y);"))
	}
	k.line(onlyFile, fmt.Sprintf("  %s i;\n  for (%s) {\n%s  }%s", counter, header, &body, &after))
}

// gather gives a statement that works each trip into a total.
func (k *kernel) gather(total string, e element) string {
	value := k.expression(e, k.IntN(2))
	wrapping := fmt.Sprintf("%s = (u%d)%[1]s %[3]s %s;", total, max(e.bits, 32), pick(k.program, "+", "+", "-"), value)
	switch k.IntN(8) {
	case 0:
		return fmt.Sprintf("%s %s= %s;", total, pick(k.program, "^", "|", "&"), value)
	case 1, 2:
		order := pick(k.program, "<", ">", "<=", ">=")
		return fmt.Sprintf("{ %s v = %s; if (v %s %s) %[4]s = v; }", e.name, value, order, total)
	case 3:
		return fmt.Sprintf("{ %s v = %s; if (%s) %s = (u%d)%[4]s + v; }",
			e.name, value, k.comparison(e), total, max(e.bits, 32))
	case 4:
		if k.oneIn(4) {
			return total + " = " + value + ";"
		}
	}
	return wrapping
}

func (k *kernel) element(array int) string {
	offset := pick(k.program, "", "", "", "", "", "", " + 1", " - 1", " + 2")
	if array < 2 && !k.oneIn(6) { // a store next to a load of the same array stops the vectoriser
		offset = ""
	}
	if k.bumps {
		return fmt.Sprintf("%c[0%s]", 'a'+array, offset)
	}
	if offset == " - 1" { // an unsigned counter would wrap
		return fmt.Sprintf("(%c - 1)[i]", 'a'+array)
	}
	return fmt.Sprintf("%c[i%s]", 'a'+array, offset)
}

// operand gives a value of type e.
func (k *kernel) operand(e element) string {
	array := k.IntN(3)
	text := k.element(array)
	switch k.IntN(12) {
	case 0:
		return fmt.Sprintf("(%s)%s", e.name, k.choose("k", "k", "i"))
	case 1:
		return fmt.Sprintf("(%s)%s", e.name, k.choose("#", "-#", "127", "128", "32768", "0"))
	case 2:
		text = fmt.Sprintf("((%s *)%c)[%d]", k.arrays[array].name, 'x'+array, k.IntN(20))
	}
	if k.arrays[array].isFloat() && !e.isFloat() { // C defines the conversion only within range
		text = fmt.Sprintf("(i32)({ %s f = %s; f = f < 999 ? f : 999; f > -999 ? f : -999; })",
			k.arrays[array].name, text)
	}
	return fmt.Sprintf("(%s)%s", e.name, text)
}

func (k *kernel) comparison(e element) string {
	return fmt.Sprintf("%s %s %s", k.operand(e), pick(k.program, "<", ">", "<=", ">=", "==", "!="), k.operand(e))
}

// expression gives a value of type e, without overflow.
func (k *kernel) expression(e element, depth int) string {
	if depth == 0 {
		return k.operand(e)
	}
	x, y := k.expression(e, depth-1), k.expression(e, k.IntN(depth))
	forms := []string{"X + Y", "X - Y", "X * Y", "X / Y", "-X", "X * Y + X", "ABS(X)", "ROOT(X)"}
	if !e.isFloat() {
		forms = []string{"WIDE X + Y", "WIDE X - Y", "X & Y", "X | Y", "X ^ Y", "~X", "-WIDE X",
			"WIDE X << COUNT", "X >> COUNT"}
	}
	if e.bits < 32 {
		forms = append(forms, "(X + Y + 1) >> 1", "X * 77 >> 8", "X + Y > 127 ? 127 : X + Y", "X > Y ? X - Y : Y - X")
	}
	if e.bits < 64 && !e.isFloat() {
		forms = append(forms, "WIDE X * Y", "TEST", "-(TEST)", "(i8)X", "(u16)X")
	}
	if e.bits < 64 || e.isFloat() {
		const blend = "({ TYPE p = X, q = Y; TEST ? p : q; })"
		forms = append(forms, "({ TYPE p = X, q = Y; p < q ? p : q; })", "X >= Y ? X : Y", blend, blend)
	}
	suffix := map[string]string{"f32": "f"}[e.name]
	form := strings.NewReplacer("X", x, "Y", y, "WIDE ", fmt.Sprintf("(u%d)", max(e.bits, 32)), "TYPE", e.name,
		"COUNT", pick(k.program, fmt.Sprint(k.IntN(max(e.bits, 32))), fmt.Sprint(k.IntN(8)), "(k & 31)"),
		"TEST", k.comparison(e), "ABS", "__builtin_fabs"+suffix, "ROOT", "__builtin_sqrt"+suffix,
	).Replace(pick(k.program, forms...))
	return fmt.Sprintf("(%s)(%s)", e.name, form)
}
