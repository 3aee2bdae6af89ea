package random

import (
	"fmt"
	"strings"
)

// Wrappers writes a system header of tiny functions that call each other, which gob replaces with what they compute.
// It calls them with arguments that have effects, and constructs objects over their own arguments.
var Wrappers = CXXGenerator{Name: "wrappers", prelude: wrappersPrelude, write: writeWrappers}

const wrappersPrelude = `
inline void *operator new(decltype(sizeof 0), void *at) { return at; }
struct Cell { u32 a, b; Cell *next; unsigned narrow : 5; };
static Cell cells[4];
static u32 effects;
static u32 change() {
  cells[0].a += 3; cells[1].b ^= ++effects; cells[0].next = cells + (effects & 3);
  return effects;
}
static Cell &changed() { return cells[change() & 3]; }
struct Counted { u32 n; ~Counted() { effects += n; } };
`

const wrappersLibrary = `# 1 "library.h" 3
template <class T> T &&moved(T &t) { return static_cast<T &&>(t); }
template <class T> inline T &&passed(T &t) { return static_cast<T &&>(t); }
inline void ignore(u32, const Counted &) {}
inline u32 second(Counted, u32 n) { return n; }
struct Idle { Idle() {} ~Idle() {} };
struct Holder : Idle { Counted counted; ~Holder() {} };
struct Cursor : Idle {
  Cell *at;
  explicit Cursor(Cell *const &cell) : at(cell) {}
  Cell &operator*() const { return *at; }
  Cell *operator->() const { return at; }
  Cursor next() const { return Cursor(at->next); }
  friend bool operator==(const Cursor &x, const Cursor &y) { return x.at == y.at; }
};
struct Swapped { u32 a, b; Swapped(u32 x, u32 y) : a(x), b(y) {} };
inline Swapped swapped(const Swapped &s) { return Swapped(s.b + 0, s.a + 0); }
inline Swapped both(u32 x, u32 y) { return Swapped(x, y); }`

var wrapperStatements = []string{
	"ignore(change(), Counted{#});", "ignore(#, Counted{#});", "MIX(second(Counted{#}, #));",
	"{ Holder holder; holder.counted.n = #; }", "MIX(passed(changed()).a);", "Cursor(&changed())->b += #;",
	"MIX(Cursor(&changed())->narrow);", "MIX(Cursor(cells).next().next()->a);",
	"(*Cursor(cells + 1).next()).narrow = #;",
	"MIX(Cursor(cells + 2) == Cursor(cells).next());", "MIX(moved(cells[1]).b);",
	"{ Swapped s(#, #); new (&s) Swapped(s.b, s.a); MIX(s.a); MIX(s.b); }",
	"{ Swapped s(#, #); new (&s) Swapped(both(s.b, s.a)); MIX(s.a); MIX(swapped(s).a); }",
}

// wrapperBody is an expression of the parameters c and n, which may call the wrappers before the given one.
func wrapperBody(p *program, before, depth int) string {
	if depth == 0 || p.oneIn(4) {
		return p.choose("c.a", "c.b", "c.next->a", "(u32)c.narrow", "n", "n", "#u", "passed(c).b", "Cursor(c.next)->b")
	}
	left, right := wrapperBody(p, before, depth-1), wrapperBody(p, before, depth-1)
	if before > 0 && p.oneIn(3) {
		return fmt.Sprintf("w%d(%s, %s)", p.IntN(before), p.choose("c", "*c.next"), left)
	}
	form := pick(p, "(%s + %s)", "(%s ^ ~%s)", "(%s * %s)", "(u32)(%s & 1 && %s & 2)", "(%s & 1 ? %s : 5u)")
	return fmt.Sprintf(form, left, right)
}

// wrapperCall has at most one argument with effects, and then the other does not depend on them.
func wrapperCall(p *program, wrappers, depth int) string {
	fixed := fmt.Sprintf("cells[%d]", p.IntN(4))
	arguments := pick(p, "changed(), 7u", fixed+", change()", "*cells[0].next, cells[1].b", fixed+", (u32)h")
	if depth > 0 && p.oneIn(3) {
		arguments = fixed + ", " + wrapperCall(p, wrappers, depth-1)
	}
	return fmt.Sprintf("w%d(%s)", p.IntN(wrappers), arguments)
}

func writeWrappers(p *program) {
	p.line(clientPart, wrappersLibrary)
	wrappers := p.between(3, 8)
	for i := range wrappers {
		number := pick(p, "u32 n", "const u32 &n")
		p.linef(clientPart, "inline u32 w%d(Cell &c, %s) { return %s; }", i, number, wrapperBody(p, i, p.IntN(3)))
	}
	body := []string{"# 1 \"client.cc\"", "u64 run$() {", "u64 h = 0; effects = 0;"}
	for i := range 4 {
		body = append(body, p.fill(fmt.Sprintf("cells[%d] = {#, #, cells + %d, 9};", i, p.IntN(4))))
	}
	for range p.between(10, 30) {
		statement := p.choose(wrapperStatements...)
		if p.oneIn(2) {
			statement = "{ u32 got = " + wrapperCall(p, wrappers, 2) + "; MIX(got); }"
		}
		body = append(body, statement)
	}
	p.line(clientPart, strings.Join(body, "\n"))
	p.line(clientPart, "MIX(effects); MIX(cells[0].a); MIX(cells[1].b);\nreturn h; }")
}
