package random

import (
	"fmt"
	"strings"
)

// Crossing writes what Memory does, with calls of small accessors in another file or a static library.
// Compiled one by one, a file can assume nothing of memory's type on the far side of such a call, so the
// program means what it does unoptimised. gcc 12 at -O2 is no oracle here: it gets a few of the reuses wrong.
var Crossing = Generator{
	Name: "crossing", Level: "-O0", Batch: 250, layout: crossingLayout,
	write: func(p *program) { writeReuse(p, true) },
}

// anyType stands for the last store to a byte that another file may have written.
var anyType = store{object: -1}

// accessors are defined for each scalar type T, with each prefix P.
var accessors = []struct{ prototype, body, call string }{
	{"T P_get_T(void *p)", "return *(T *)p;", "{ T v = P_get_T(FROM); MIX(bits(&v, sizeof v)); }"},
	{"void P_set_T(void *p, long v)", "*(T *)p = (T)v;", "P_set_T(TO, #);"},
	{"void P_zero_T(void *p)", "*(T *)p = 0;", "P_zero_T(TO);"},
	{"void P_copy_T(void *p, void *q)", "*(T *)p = *(T *)q;", "P_copy_T(TO, FROM);"},
	{"void P_fill_T(void *p, int n)", "for (T *t = p; n--;) *t++ = (T)(long)n;", "P_fill_T(TO, n % 5);"},
	{"void P_keep_T(void *p)", "P_kept = p;", "P_keep_T(TO);"},
	{"void P_later_T(void)", "if (P_kept) *(T *)P_kept = (T)3l;", "P_later_T();"},
	{"void P_idle_T(void)", "", "P_idle_T();"},
}

var accessorPrefixes = []string{"near", "far"}

func crossingLayout() Project {
	declarations, definitions := "", map[string]string{}
	for _, prefix := range accessorPrefixes {
		definitions[prefix] = memoryTypes + "void *" + prefix + "_kept;\n"
		declarations += "extern void *" + prefix + "_kept;\n"
		for _, v := range scalarViews {
			instance := strings.NewReplacer("P_", prefix+"_", "T", v.name)
			for _, a := range accessors {
				prototype := instance.Replace(a.prototype)
				if !strings.Contains(declarations, prototype) {
					declarations += prototype + ";\n"
					definitions[prefix] += prototype + " { " + instance.Replace(a.body) + " }\n"
				}
			}
		}
	}
	// The kept pointers must not outlive a program's block.
	helpers := strings.Replace(memoryHelpers, "free(block);", "near_kept = far_kept = 0, free(block);", 1)
	return Project{
		{Name: "far", Kind: Static, Files: []File{{Path: "far/far.c", Text: definitions["far"]}}},
		{Name: "app", Kind: Executable, Files: []File{
			{Path: onlyFile, Text: memoryTypes + declarations + helpers},
			{Path: "app/near.c", Text: definitions["near"]},
		}},
	}
}

func (r *reuse) foreignCall(inLoop bool) *operation {
	v := pick(r.program, scalarViews...)
	address := func() string {
		at := r.place(inLoop)
		if at.size < v.size { // it may not be aligned
			return fmt.Sprint("p", at.pointer)
		}
		return "&" + at.String()
	}
	instance := strings.NewReplacer("P_", pick(r.program, accessorPrefixes...)+"_", "TO", address(), "FROM", address(),
		"T", v.name)
	return &operation{text: instance.Replace(r.fill(pick(r.program, accessors...).call)), foreign: true}
}

// declaredBlock moves the block to where the compiler sees every use of it, and gives the function's result.
func (r *reuse) declaredBlock() string {
	r.line(onlyFile, "  "+pick(r.program, "", "static ")+"_Alignas(16) char own[256]; memcpy(own, p0, 256);")
	r.line(onlyFile, fmt.Sprintf("  p0 = own + %d; p1 = own + %d; p2 = own + %d;",
		r.offsets[0], r.offsets[1], r.offsets[2]))
	return pick(r.program, "h", "h + bits(own, 8) * 3 + bits(own + 8, 8)")
}
