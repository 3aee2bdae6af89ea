package random

import (
	"fmt"
	"strings"
)

// scenes each add one thing that a file boundary bears on.
var scenes = []func(*linkage){
	(*linkage).punning, (*linkage).flags, (*linkage).libcNames, (*linkage).section, (*linkage).constructors,
	(*linkage).inlineDefinition, (*linkage).identity, (*linkage).assembly, (*linkage).hiddenWrite,
	(*linkage).mismatch, (*linkage).override, (*linkage).frames, (*linkage).polling, (*linkage).floating,
}

// pair gives two units of which the first can link to what the second exports.
func (l *linkage) pair() (user, provider *unit) {
	provider = l.units[l.between(1, len(l.units)-1)]
	for _, i := range l.Perm(len(l.units)) {
		user = l.units[i]
		if user != provider && (user.module == app || user.module == provider.module) {
			break
		}
	}
	return user, provider
}

// export defines a function in one unit and declares it in another.
func (l *linkage) export(user, provider *unit, prototype, body string) {
	l.line(provider.path, "EXPORT "+prototype+" { "+body+" }")
	l.line(user.path, prototype+";")
}

func (u *unit) do(step string) { u.steps = append(u.steps, "{ "+step+" }") }

// punning reads or writes an object as another type, from another file.
func (l *linkage) punning() {
	user, provider := l.pair()
	own, other := pick(l.program, "u32", "u64", "float", "double"), pick(l.program, "unsigned short", "int")
	l.line(user.path, fmt.Sprintf("%s object$[2], *volatile same$ = object$;", own))
	setUp := pick(l.program, own+" *p = same$; void *q = same$;", own+" *p = object$; void *q = same$;",
		own+" local[2] = {0}, *p = local; void *q = p;")
	if l.oneIn(2) {
		l.export(user, provider, "u32 peek$(const void *p)", fmt.Sprintf("const %s *v = p; return v[0] + v[1];",
			other))
		user.do(setUp + l.choose(" MIX(peek$(q)); *p = #; MIX(peek$(q)); *p = #;",
			" for (int i = 0; i < (h & 3) + 2 && i < 5; i++) { *p = i + #; MIX(peek$(q)); }"))
		return
	}
	l.export(user, provider, "void poke$(void *p, int x)", fmt.Sprintf("%s *v = p; v[0] = x; v[1] = x;", other))
	user.do(setUp + l.fill(" *p = #; poke$(q, 0); MIX(*p);"))
}

// flags calls a function whose meaning depends on the options of its own file.
func (l *linkage) flags() {
	user, provider := l.pair()
	for _, u := range l.units[1:] {
		if strings.Contains(u.path, "wrapping") {
			user, provider = l.units[0], u
		}
	}
	body := "return (signed char)x < 0;"
	if strings.Contains(provider.path, "wrapping") {
		body = l.choose("return x + # > x;", "return x * 2 / 2;", "return (char)x < 0;", "return (long)(x + #) >> 32;",
			"int n = 0; for (int i = x - 3; i > 0 && n < 9; i++) n++; return n;", "return -(x + 1) < 0;")
	}
	l.export(user, provider, "int edge$(int x)", body)
	user.do("volatile int top = 2147483647; MIX(edge$(top)); MIX(edge$(2147483647));")
}

// libcNames calls libc, openly or through what the compiler makes up, on behalf of a file that may shadow its names.
func (l *linkage) libcNames() {
	l.addUnit(shadowFile)
	var user, provider *unit
	for _, u := range l.units {
		if u.path == shadowFile {
			user = u
		} else {
			provider = u
		}
	}
	body := l.choose("long time(long *); return time(0) > 1000;",
		"u64 strlen(const char *); return strlen(\"a few letters\" + (x & 7));",
		"int abs(int); int (*volatile f)(int) = abs; return f(-#);",
		"void *memset(void *, int, u64); char b[300]; memset(b, #, 200 + (x & 63)); return b[x & 127];",
		"static struct { char c[9000]; } from = {{#, 2}}, to; to = from; from.c[0]++; return to.c[x & 1];",
		"static char b[400]; for (u32 i = 0; i < 300 + (x & 63); i++) b[i] = #; return b[x & 255];")
	l.export(user, provider, "u32 borrow$(u32 x)", body)
	user.do(l.fill("calls = time = #; MIX(borrow$(h & 255)); memset(1); memcpy(2); strlen(3); " +
		"MIX(calls + time + abs);"))
}

// section gathers entries that nothing names, and walks them in an order that does not matter.
func (l *linkage) section() {
	walker := pick(l.program, l.units...)
	for i, u := range l.units {
		if u == walker || u.module == walker.module && !l.oneIn(4) {
			class := pick(l.program, "static __attribute__((used))", "")
			l.line(u.path, l.fill(fmt.Sprintf(`%s u32 item%d$ __attribute__((section("set$"))) = #;`, class, i)))
		}
	}
	l.line(walker.path, "extern u32 __start_set$[], __stop_set$[];")
	walker.do("for (u32 *p = __start_set$; p < __stop_set$; p++) h += *p * *p;")
}

// constructors run by priority, then in an order that does not matter.
func (l *linkage) constructors() {
	owner := pick(l.program, l.units...)
	l.line(owner.path, "u32 order$ = 1, plain$ = 1;")
	owner.do("MIX(order$); MIX(plain$);")
	priorities := l.Perm(len(l.units))
	for i, u := range l.units {
		if u.module != owner.module {
			continue
		}
		attribute, effect := "constructor", "plain$ += #;"
		if l.oneIn(2) {
			attribute = fmt.Sprintf("constructor(%d)", 200+priorities[i])
			effect = "order$ = order$ * 3 + #;"
		}
		l.line(u.path, "extern u32 order$, plain$; static u32 ready$;")
		l.line(u.path, l.fill("__attribute__(("+attribute+")) static void init$(void) { ready$ = #; "+effect+" }"))
		u.do("MIX(ready$);")
	}
}

// inlineDefinition has C99's or GNU's inline definition in one file, and the external one in another.
func (l *linkage) inlineDefinition() {
	user, provider := l.pair()
	definition := l.fill("u32 twice$(u32 x) { tally$ += x; return tally$ * #; }")
	l.line(provider.path, "EXPORT u32 tally$ = 1; EXPORT "+definition)
	class := pick(l.program, "inline ", "extern inline __attribute__((gnu_inline)) ")
	l.line(user.path, "extern u32 tally$; "+class+definition)
	user.do("u32 (*volatile f)(u32) = twice$; u32 r = twice$(3); r += f(4); MIX(r + tally$);")
}

// identity compares an address that two files take, of one thing or of two that look alike.
func (l *linkage) identity() {
	user, provider := l.pair()
	definition := l.choose("u32 twin$ = #;", "const u32 twin$ = #;", "u32 twin$(void) { return #; }",
		"__thread u32 twin$ = #;")
	if l.oneIn(2) {
		l.line(provider.path, "static "+definition)
		l.line(user.path, "static "+definition)
	} else {
		l.line(provider.path, "EXPORT "+definition)
		l.line(user.path, "extern "+definition[:strings.IndexAny(definition, "={")]+";")
	}
	l.export(user, provider, "const void *where$(void)", "return &twin$;")
	user.do("MIX(where$() == &twin$);")
}

// assembly has top-level assembly name a C function that nothing else does.
func (l *linkage) assembly() {
	l.addUnit(assemblyFile)
	user := l.units[0]
	l.line(assemblyFile, l.choose("u32",
		"static __attribute__((used)) u32")+l.fill(" behind$(u32 x) { return x + #; }"))
	l.line(assemblyFile, pick(l.program, `IN(".text", ".globl front$\nfront$: " JUMP "behind$");`,
		`__asm__(".globl front$\n.set front$, behind$");`))
	l.line(user.path, "u32 front$(u32);")
	user.do("MIX(front$(7));")
}

// hiddenWrite changes what looks constant or private, by a way that a single file does not show.
func (l *linkage) hiddenWrite() {
	user, provider := l.pair()
	switch l.IntN(4) {
	case 0:
		l.line(provider.path, l.fill("static u32 secret$ = #; EXPORT u32 *const leak$ = &secret$;"))
		l.line(user.path, "extern u32 *const leak$;\n#define SECRET$ *leak$")
	case 1:
		l.line(provider.path, l.fill("EXPORT u32 secret$ = #;"))
		l.line(user.path, "extern u32 renamed$ __asm__(\"secret$\");\n#define SECRET$ renamed$")
	case 2:
		l.line(provider.path, l.fill("EXPORT u32 secret$ = #;"))
		l.line(user.path, "static u32 near$ __attribute__((weakref(\"secret$\")));\n#define SECRET$ near$")
	default:
		if provider.module != user.module { // a copy relocation would part the two names
			return
		}
		l.line(provider.path, l.fill(`static u32 secret$ = #; extern u32 outer$ __attribute__((alias("secret$")));`))
		l.line(user.path, "extern u32 outer$;\n#define SECRET$ outer$")
	}
	l.export(user, provider, "u32 reveal$(void)", "return secret$;")
	user.do(l.fill("MIX(reveal$()); SECRET$ += #; MIX(reveal$()); SECRET$ = #;"))
}
