package random

// addMember gives the program a member of an archive to itself. Whether the link takes it shows in its
// constructor, its override of a weak function and its entry in a section.
func (l *linkage) addMember() {
	const member = "members/member$.c"
	user := l.units[0]
	l.line(user.path, l.fill(`u32 joined$; __attribute__((weak)) u32 handler$(void) { return #; }`))
	l.line(user.path, `u32 base$ __attribute__((section("plugins$"))) = 1;`)
	l.line(user.path, "extern u32 __start_plugins$[], __stop_plugins$[];")
	user.do("MIX(joined$); MIX(handler$()); MIX(__stop_plugins$ - __start_plugins$);")

	l.line(member, l.fill("extern u32 joined$; u32 anchor$ = #; u32 hook$(void) { return #; }"))
	l.line(member, l.choose("__attribute__((constructor)) static void join$(void) { joined$ += #; }",
		"u32 handler$(void) { return 100 + #; }",
		`static u32 plugin$ __attribute__((used, section("plugins$"))) = #;`))

	const declarations = "extern u32 anchor$; u32 hook$(void); "
	switch l.IntN(7) {
	case 0: // nothing asks for it
		l.line(user.path, declarations)
	case 1:
		l.line(user.path, "extern u32 anchor$ __attribute__((weak));")
		user.do("MIX(&anchor$ ? anchor$ : 0);")
	case 2: // inlining leaves no call
		l.line(user.path, declarations)
		user.do("MIX(hook$());")
	case 3: // only the whole program shows that the call is dead
		l.export(user, l.units[1], "int never$(void)", "return 0;")
		l.line(user.path, declarations)
		user.do("if (never$()) MIX(hook$());")
	default:
		l.line(user.path, declarations+pick(l.program, "u32 *force$ = &anchor$;",
			"u32 unused$(void) { return hook$(); }",
			"static u32 *force$ __attribute__((used)) = &anchor$;", "u32 (*const table$[])(void) = {hook$};",
			`__attribute__((visibility("hidden"))) u32 unused$(void) { return anchor$; }`,
			"static u32 helper$(void) { return hook$(); } u32 (*unused$)(void) = helper$;"))
	}
}
