package random

// These scenes lean on what C does not promise, but compiling files one by one has always given.

// mismatch declares something otherwise than its file defines it, in a way that the ABI forgives.
func (l *linkage) mismatch() {
	user, provider := l.pair()
	type mismatch struct{ definition, declaration, use string }
	m := pick(l.program,
		mismatch{"u32 odd$[8] = {#, #, #, #, #, #, #, #};", "extern u32 odd$[];", "odd$[5] += #; MIX(odd$[h & 7]);"},
		mismatch{"u64 odd$ = 0x#0000000#;", "extern u32 odd$[2];", "odd$[0] += #; MIX(odd$[0]); MIX(odd$[1]);"},
		mismatch{"struct { u32 a, b; } odd$ = {#, #}; EXPORT u32 get$(void) { return odd$.b; }",
			"extern float odd$[2]; u32 get$(void);", "MIX(get$()); odd$[1] = #; MIX(get$());"},
		mismatch{"u32 odd$ = #; EXPORT void bump$(void) { odd$++; }", "extern volatile u32 odd$; void bump$(void);",
			"MIX(odd$); bump$(); MIX(odd$);"},
		mismatch{"u32 odd$(u32 x) { return x + #; }", "u32 odd$();", "MIX(odd$(#, 2.0, 3));"},
		mismatch{"u32 odd$(u32 x) { return x + #; }", "u32 odd$(u64);", "MIX(odd$(h << 32 | #));"},
		mismatch{"u32 odd$(u32 x) { return x + UNREAD_BITS(0x#00); }", "unsigned char odd$(u32);", "MIX(odd$(#));"},
		mismatch{"u64 odd$(void *p) { return (u64)p + #; }", "char *odd$(u64);", "MIX(odd$(#));"},
		mismatch{"u32 odd$(u32 x, u32 unused) { return x * #; }", "u32 odd$(u32);", "MIX(odd$(#));"},
		mismatch{"u32 odd$(u32 *p) { return ++*p; }", "void odd$(const u32 *);", "u32 x = #; odd$(&x); MIX(x);"},
		mismatch{"u64 odd$(u64 x) { return x >> 32; }", "struct two$ { u32 a, b; }; u64 odd$(struct two$);",
			"MIX(odd$((struct two$){#, #}));"},
		mismatch{"u32 odd$(u32 *restrict a, u32 *restrict b) { *a += #; return 1; }", "u32 odd$(u32 *, u32 *);",
			"u32 x[2] = {#}; u32 *volatile p = x; odd$(p, x); MIX(x[0]);"},
		mismatch{"u32 odd$(u32 *p) { return p[1]; }", "u32 odd$(u32 *);",
			"struct { u32 a, b; } s = {#, #}; MIX(odd$(&s.a)); s.b = #; MIX(odd$(&s.a));"},
		mismatch{"void odd$(u32 *p) { p[-1] = #; }", "void odd$(u32 *);",
			"struct { u32 a, b[2]; } s = {#}; odd$(s.b); MIX(s.a);"},
	)
	l.line(provider.path, "EXPORT "+l.fill(m.definition))
	l.line(user.path, m.declaration)
	user.do(l.fill(m.use))
}

// override gives a definition that looks constant or pure, and sometimes another that the link prefers.
func (l *linkage) override() {
	user, provider := l.pair()
	type choice struct{ first, second, use string }
	c := pick(l.program,
		choice{"__attribute__((weak)) u32 setting$ = #;", "u32 setting$ = 1#;", "MIX(setting$);"},
		choice{"extern const u32 setting$ __attribute__((weak));", "const u32 setting$ = #;",
			"MIX(&setting$ ? setting$ : 0);"},
		choice{"void setting$(u32 *) __attribute__((weak));", "void setting$(u32 *p) { *p += #; }",
			"u32 x = #; if (setting$) setting$(&x); MIX(x);"},
		choice{"__attribute__((weak)) void setting$(u32 *p) {}", "void setting$(u32 *p) { *p += #; }",
			"u32 x = #; setting$(&x); MIX(x);"},
		choice{"static u32 usual$(void) { return #; } u32 setting$(void) __attribute__((weak, alias(\"usual$\")));",
			"u32 setting$(void) { return 1#; }", "MIX(setting$()); MIX(usual$());"},
		choice{"__attribute__((common)) u32 setting$[2];", "__attribute__((common)) u32 setting$[64];",
			"setting$[1] += #; MIX(setting$[1]);"},
		choice{"__attribute__((common)) u32 setting$;", "u32 setting$ = #;", "MIX(setting$);"},
	)
	l.line(user.path, l.fill(c.first))
	if provider.module == user.module && !l.oneIn(4) {
		l.line(provider.path, l.fill(c.second))
	}
	user.do(l.fill(c.use))
}

// frames calls a function whose own frame matters.
func (l *linkage) frames() {
	user, provider := l.pair()
	switch l.IntN(3) {
	case 0: // inlined, it would take 40 MB of stack
		l.export(user, provider, "u32 scratch$(u32 n)", "volatile char *p = __builtin_alloca(n); *p = n; return *p;")
		user.do("volatile u32 n = 40001; for (int i = 0; i < 1000; i++) MIX(scratch$(n));")
	case 1:
		l.export(user, provider, "u32 total$(int n, ...)", "__builtin_va_list ap; __builtin_va_start(ap, n); "+
			"u32 sum = __builtin_va_arg(ap, u32); return sum + __builtin_va_arg(ap, double);")
		user.do(l.fill("MIX(total$(2, #, #.0));"))
	default:
		l.line(provider.path, "void longjmp(void *, int);")
		l.export(user, provider, "void escape$(void *to, u32 *p)", l.fill("*p += #; longjmp(to, 1);"))
		l.line(user.path, "int _setjmp(void *); static u32 progress$;")
		user.do(l.fill("u64 to[64]; if (!_setjmp(to)) " +
			"{ progress$ = #; escape$(to, &progress$); progress$ = 0; } MIX(progress$);"))
	}
}

// polling waits, through an accessor, for a signal handler to set a flag that is not volatile.
func (l *linkage) polling() {
	user, provider := l.pair()
	l.line(provider.path, pick(l.program, "static ", "")+"int flag$;")
	l.export(user, provider, "void set_flag$(int x)", "flag$ = x;")
	l.export(user, provider, "int get_flag$(void)", "return flag$;")
	l.line(user.path, "void *signal(int, void (*)(int)); u32 ualarm(u32, u32);")
	user.do("set_flag$(0); signal(14, set_flag$); ualarm(100, 0); " +
		pick(l.program, "while (!get_flag$());", "do ; while (get_flag$() != 14);",
			"for (;;) if (get_flag$()) break;") +
		" MIX(get_flag$());")
}

// floating passes special values between files that may differ in what they assume of them.
func (l *linkage) floating() {
	user, provider := l.pair()
	if provider.path == fastFile {
		return
	}
	body := pick(l.program, "return d != d;", "return d - d == 0;", "return 1 / (d * 0 + 0.0) > 0;",
		"return !(d < 1) + !(d >= 1);",
		"return __builtin_isinf(d) != 0;")
	call := pick(l.program, "special$(0x7ff8000000000000)", "special$(0xfff0000000000000)",
		"special$(0x8000000000000000 + (h & 1))")
	body = "double d; __builtin_memcpy(&d, &x, 8); " + body
	l.export(user, provider, "u32 special$(u64 x)", body)
	user.do("MIX(" + call + ");")
}
