package random

import (
	"fmt"
	"slices"
	"strings"
)

// Memory writes a function that reuses one allocated block as many types, through pointers that it cannot compare.
// The generator follows the run itself, and turns each read that the effective type would forbid into a memcpy.
var Memory = Generator{Name: "memory", Level: "-O0", Batch: 250, layout: oneFile(memoryPrelude), write: writeMemory}

const blockSize = 256

const memoryPrelude = memoryTypes + memoryHelpers

const memoryTypes = `
void *malloc(u64), free(void *), *memcpy(void *, const void *, u64), *memmove(void *, const void *, u64);
void *memset(void *, int, u64);
int memcmp(const void *, const void *, u64);
typedef void *pointer;
typedef long long llong;
typedef unsigned char byte;
typedef int __attribute__((may_alias)) any_int;
typedef struct { int a; float b; } mixed;
typedef struct { short a, b; int c; } shorts;
typedef struct { long a; } boxed;
typedef struct { pointer a; double b; } wide;
typedef struct { int a[2]; } array;
typedef union { long a; double b; int c[2]; float d; short e[4]; } either;
`

const memoryHelpers = `void *volatile hidden;
static inline u64 bits(const void *from, u64 size) { u64 v = 0; memcpy(&v, from, size); return v; }
NOINLINE void barrier(void) { hidden = hidden; }
NOINLINE char *fresh(void) {
  byte *block = malloc(256);
  for (int i = 0; i < 256; i++) block[i] = i * 7 + 1;
  return (char *)block;
}
NOINLINE u64 finish(u64 h, char *block) {
  for (int i = 0; i < 256; i += 8) MIX(bits(block + i, 8)), h ^= h >> 29;
  free(block);
  return h;
}
`

// view is a way to reach some bytes: a whole object of a type, or a member of one.
type view struct {
	outer        string
	outerSize    int
	member       string
	name         string // of the type reached
	offset, size int
}

func whole(name string, size int) view { return view{name, size, "", name, 0, size} }

var scalarViews = []view{
	whole("int", 4), whole("int", 4), whole("float", 4), whole("float", 4), whole("long", 8), whole("llong", 8),
	whole("double", 8), whole("pointer", 8), whole("short", 2), whole("byte", 1), whole("any_int", 4),
}

// recordViews has each record's whole first, then its members.
var recordViews = [][]view{
	{whole("mixed", 8), {"mixed", 8, ".a", "int", 0, 4}, {"mixed", 8, ".b", "float", 4, 4}},
	{whole("shorts", 8), {"shorts", 8, ".b", "short", 2, 2}, {"shorts", 8, ".c", "int", 4, 4}},
	{whole("boxed", 8), {"boxed", 8, ".a", "long", 0, 8}},
	{whole("wide", 16), {"wide", 16, ".a", "pointer", 0, 8}, {"wide", 16, ".b", "double", 8, 8}},
	{whole("array", 8), {"array", 8, ".a[0]", "int", 0, 4}, {"array", 8, ".a[1]", "int", 4, 4}},
	{
		whole("either", 8), {"either", 8, ".a", "long", 0, 8}, {"either", 8, ".b", "double", 0, 8},
		{"either", 8, ".c[1]", "int", 4, 4}, {"either", 8, ".d", "float", 0, 4}, {"either", 8, ".e[1]", "short", 2, 2},
	},
}

func (v view) isRecord() bool {
	return slices.ContainsFunc(recordViews, func(record []view) bool { return v == record[0] })
}

func (v view) isInteger() bool {
	return slices.Contains([]string{"int", "long", "llong", "short", "byte", "any_int"}, v.name)
}

// place is an lvalue: an element, through one of the pointers.
type place struct {
	view
	pointer int
	index   int
	walks   bool // the loop's counter adds to index
}

func (p place) String() string {
	index := fmt.Sprint(p.index)
	if p.walks {
		index = "i + " + index
	}
	return fmt.Sprintf("((%s *)p%d)[%s]%s", p.outer, p.pointer, index, p.member)
}

// load and copyOut put the place's value in the local variable for its type.
func (p place) load() string    { return fmt.Sprintf("last_%s = %s;", p.name, p) }
func (p place) copyOut() string { return fmt.Sprintf("memcpy(&last_%s, &%s, %d);", p.name, p, p.size) }

// operation is a statement, which reads a place, writes one, or both, or else holds others.
type operation struct {
	text, safeText string // the second serves if the read proves invalid
	read, written  *place
	untyped        bool // it writes bytes
	invalid        bool
	foreign        bool // it calls into another file

	body    []*operation
	repeats int // how often the body runs
	isLoop  bool
}

// reuse is the function being written.
type reuse struct {
	*program
	views   []view
	places  []place // those so far, which are often used again
	offsets [3]int  // of the pointers
	trips   int
	flags   int
	stored  [blockSize]store
	crosses bool // it also calls accessors in other files
}

// store is how a byte was last written. The zero value is as a character.
type store struct {
	view
	object int // where the outer object starts
}

func writeMemory(p *program) { writeReuse(p, false) }

func writeReuse(p *program, crosses bool) {
	r := reuse{program: p, crosses: crosses, trips: pick(p, 1, 2, 3, 5, 9, 12), flags: p.IntN(16)}
	for i := range r.offsets {
		r.offsets[i] = pick(p, 0, 0, 0, 0, 0, 8, 16)
	}
	for range p.between(2, 3) {
		r.views = append(r.views, pick(p, scalarViews...))
	}
	if p.oneIn(2) {
		r.views = append(r.views, pick(p, recordViews...)...)
	}
	body := r.operations(p.between(3, 9), false)
	r.follow(body, 0)
	r.function(body)
}

func (r *reuse) function(body []*operation) {
	r.line(onlyFile, "NOINLINE u64 reuse$(char *p0, char *p1, char *p2, int n, int flags) {\n  u64 h = 0, word;")
	declared := map[string]bool{}
	for _, v := range r.views {
		if !declared[v.name] {
			r.line(onlyFile, fmt.Sprintf("  %s last_%[1]s = {0};", v.name))
		}
		declared[v.name] = true
	}
	result := "h"
	if r.crosses && r.oneIn(2) {
		result = r.declaredBlock()
	} else if r.oneIn(4) { // the compiler sees the allocation, and one of the pointers
		r.line(onlyFile, "  char *own = malloc(256); memcpy(own, p0, 256); hidden = own;")
		r.line(onlyFile, fmt.Sprintf("  p0 = own + %d; p1 = (char *)hidden + %d; p2 = (char *)hidden + %d;",
			r.offsets[0], r.offsets[1], r.offsets[2]))
		r.offsets, result = [3]int{}, "finish(h, own)"
	}
	r.line(onlyFile, printOperations(body, "  ")+"  return "+result+";\n}")
	r.line(onlyFile, "u64 (*volatile call$)(char *, char *, char *, int, int) = reuse$;")
	r.line(onlyFile, fmt.Sprintf("u64 run$(void) { char *b = fresh(); "+
		"return finish(call$(b + %d, b + %d, b + %d, %d, %d), b); }",
		r.offsets[0], r.offsets[1], r.offsets[2], r.trips, r.flags))
}

func printOperations(operations []*operation, indent string) string {
	var text strings.Builder
	for _, o := range operations {
		switch {
		case o.body != nil:
			text.WriteString(indent + o.text + " {\n" + printOperations(o.body, indent+"  ") + indent + "}\n")
		case o.invalid:
			text.WriteString(indent + o.safeText + "\n")
		default:
			text.WriteString(indent + o.text + "\n")
		}
	}
	return text.String()
}

func (r *reuse) operations(count int, inLoop bool) []*operation {
	var list []*operation
	for range count {
		switch {
		case r.crosses && r.oneIn(3):
			list = append(list, r.foreignCall(inLoop))
		case !inLoop && r.oneIn(4):
			bound := pick(r.program, "n", "n", "n", fmt.Sprint(r.trips))
			list = append(list, &operation{text: "for (int i = 0; i < " + bound + "; i++)", isLoop: true,
				repeats: r.trips, body: r.operations(r.between(1, 4), true)})
		case r.oneIn(10):
			bit := r.IntN(4)
			list = append(list, &operation{text: fmt.Sprintf("if (flags & %d)", 1<<bit),
				repeats: r.flags >> bit & 1, body: r.operations(r.between(1, 2), inLoop)})
		default:
			list = append(list, r.access(inLoop))
		}
	}
	return list
}

func (r *reuse) place(inLoop bool) *place {
	p := place{view: pick(r.program, r.views...), pointer: r.IntN(3), index: pick(r.program, 0, 0, 0, 1)}
	p.walks = r.oneIn(2)
	if p.size == 1 {
		p.index = r.IntN(8)
	}
	if len(r.places) > 0 && r.oneIn(2) {
		p = pick(r.program, r.places...)
	}
	p.walks = p.walks && inLoop
	r.places = append(r.places, p)
	return &p
}

func (r *reuse) access(inLoop bool) *operation {
	p := r.place(inLoop)
	last := "last_" + p.name
	load, copyOut := p.load(), p.copyOut()
	mix := fmt.Sprintf(" MIX(bits(&%s, %d));", last, min(p.size, 8))
	choice := r.IntN(24)
	switch {
	case choice >= 22:
		return r.transfer(p, inLoop)
	case choice >= 20:
		return r.byBytes(p)
	case choice < 5:
		return &operation{text: load + mix, safeText: copyOut + mix, read: p}
	case choice < 6:
		return &operation{text: pick(r.program, copyOut+mix, fmt.Sprintf("MIX(((byte *)&%s)[%d]);", p, r.IntN(p.size)),
			fmt.Sprintf("MIX(!memcmp(&%s, &%s, %d));", p, last, p.size), "barrier();")}
	case choice < 7:
		other := fmt.Sprintf("p%d + %d", r.IntN(3), r.IntN(9))
		return &operation{written: p, untyped: true, text: pick(r.program,
			fmt.Sprintf("memset(&%s, %d, %d);", p, r.IntN(2), p.size),
			fmt.Sprintf("memmove(&%s, %s, %d);", p, other, p.size))}
	case choice < 8 && p.member == "": // a copy passes on its source's type
		return &operation{text: fmt.Sprintf("memcpy(&%s, &%s, %d);", p, last, p.size), written: p}
	case choice < 10 || p.isRecord():
		return &operation{text: fmt.Sprintf("%s = %s;", p, last), written: p}
	case choice < 13 && p.isInteger():
		change := r.choose(" ^= #;", " += #ul;")
		return &operation{text: p.String() + change, read: p, written: p,
			safeText: fmt.Sprintf("%s %s%s %s = %[2]s;", copyOut, last, change, p)}
	}
	value := pick(r.program, "0", "0", "1", "2", "n", "h & 255", r.fill("#"))
	if inLoop && r.oneIn(2) {
		value = r.choose("i", "i + #")
	}
	return &operation{text: fmt.Sprintf("%s = (%s)(long)(%s);", p, p.name, value), written: p}
}

// transfer copies from one place to another, converting an integer. Alone in a loop, it invites memcpy or vectors.
func (r *reuse) transfer(from *place, inLoop bool) *operation {
	to := r.place(inLoop)
	value := "last_" + from.name
	if from.isInteger() && !to.isRecord() {
		value = fmt.Sprintf("(%s)%s", to.name, value)
	} else {
		to.view = from.view
		to.index %= 2
	}
	assign := fmt.Sprintf(" %s = %s;", to, value)
	return &operation{text: from.load() + assign, safeText: from.copyOut() + assign, read: from, written: to}
}

// byBytes reads or writes a byte at a time, as one access could, but for another store in the middle.
func (r *reuse) byBytes(p *place) *operation {
	count, reads := min(p.size, 8), r.oneIn(2)
	steps := make([]*operation, 0, count+2)
	for i := range count {
		text := fmt.Sprintf("word |= (u64)((byte *)&%s)[%d] << %d;", p, i, 8*i)
		if reads {
			steps = append(steps, &operation{text: text})
			continue
		}
		text = fmt.Sprintf("((byte *)&%s)[%d] = word >> %d;", p, i, 8*i)
		one := *p
		one.offset, one.size = p.offset+i, 1
		steps = append(steps, &operation{text: text, written: &one, untyped: true})
	}
	other := r.place(false)
	between := &operation{text: fmt.Sprintf("%s = last_%s;", other, other.name), written: other}
	steps = slices.Insert(steps, r.IntN(count+1), between)
	start := r.fill("word = h * # + 0x1122334455667788;")
	if reads {
		start = "word = 0;"
	}
	steps = slices.Concat([]*operation{{text: start}}, steps, []*operation{{text: "MIX(word);"}})
	return &operation{body: steps, repeats: 1}
}

// follow does what the function will, noting the type of each byte. trip is the loop's counter.
func (r *reuse) follow(operations []*operation, trip int) {
	for _, o := range operations {
		for i := range o.repeats {
			if o.isLoop {
				r.follow(o.body, i)
			} else {
				r.follow(o.body, trip)
			}
		}
		for i := 0; o.foreign && i < blockSize; i++ {
			r.stored[i] = anyType
		}
		if o.read != nil {
			access, bytes := r.locate(o.read, trip)
			for _, last := range bytes {
				o.invalid = o.invalid || !access.mayRead(last)
			}
		}
		if o.written != nil {
			access, bytes := r.locate(o.written, trip)
			if o.untyped {
				access = store{}
			}
			for i := range bytes {
				bytes[i] = access
			}
		}
	}
}

func (r *reuse) locate(p *place, trip int) (store, []store) {
	object := r.offsets[p.pointer] + p.index*p.outerSize
	if p.walks {
		object += trip * p.outerSize
	}
	return store{p.view, object}, r.stored[object+p.offset:][:p.size]
}

// mayRead reports whether an access may read a byte that last wrote. Where C is unclear, it says no.
func (s store) mayRead(last store) bool {
	switch {
	case s.outer == "byte" || s.outer == "any_int" || last == anyType:
		return true
	case s.outer == last.outer:
		return s.object == last.object
	}
	// A plain pointer may reach a member of a struct.
	return s.member == "" && s.name == last.name && last.outer != "either"
}
