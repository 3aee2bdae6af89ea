package assembler

import "strings"

// condition is an open .if.
type condition struct {
	at      position
	active  bool // its statements are being assembled
	decided bool // no later branch of it can be
	hasElse bool
}

func (a *macroProcessor) skipping() bool {
	return len(a.conditions) > 0 && !a.conditions[len(a.conditions)-1].active
}

// skipStatement looks at a statement in a branch that is not taken.
func (a *macroProcessor) skipStatement() {
	name := a.leadingDirective()
	if name != "" {
		a.conditional(name)
	}
}

// leadingDirective skips labels, and returns the directive after them if any.
func (a *macroProcessor) leadingDirective() string {
	for {
		a.markNext()
		word := a.word()
		if a.accept(':') {
			continue
		}
		if !strings.HasPrefix(word, ".") {
			return ""
		}
		return strings.ToLower(word)
	}
}

func (a *macroProcessor) conditional(name string) bool {
	if strings.HasPrefix(name, ".if") {
		nested := a.skipping()
		a.conditions = append(a.conditions, condition{at: a.at, decided: true}) // stays so if the test is faulty
		if !nested {
			a.decide(a.test(name))
		}
		return true
	}
	switch name {
	case ".elsec":
		name = ".else"
	case ".endc":
		name = ".endif"
	}
	if name != ".else" && name != ".elseif" && name != ".endif" {
		return false
	}
	if len(a.conditions) == 0 {
		a.fail("%s without .if", name)
	}
	c := &a.conditions[len(a.conditions)-1]
	switch {
	case name == ".endif":
		a.conditions = a.conditions[:len(a.conditions)-1]
		return true
	case c.hasElse:
		a.fail("%s after .else", name)
	case c.decided:
		c.active = false
		a.rest()
	default:
		a.decide(name == ".else" || a.constant() != 0)
	}
	c.hasElse = name == ".else"
	return true
}

func (a *macroProcessor) decide(taken bool) {
	c := &a.conditions[len(a.conditions)-1]
	c.active, c.decided = taken, taken
}

func (a *macroProcessor) test(name string) bool {
	switch name {
	case ".if", ".ifne":
		return a.constant() != 0
	case ".ifeq":
		return a.constant() == 0
	case ".iflt":
		return a.constant() < 0
	case ".ifle":
		return a.constant() <= 0
	case ".ifgt":
		return a.constant() > 0
	case ".ifge":
		return a.constant() >= 0
	case ".ifdef", ".ifndef", ".ifnotdef":
		a.leaveFragment()
		return a.isDefined(a.symbolName()) == (name == ".ifdef")
	case ".ifb", ".ifnb":
		return (a.rest() == "") == (name == ".ifb")
	case ".ifc", ".ifnc":
		left, right, _ := strings.Cut(a.rest(), ",")
		return (strings.Trim(left, " \t'") == strings.Trim(right, " \t'")) == (name == ".ifc")
	case ".ifeqs", ".ifnes":
		left := a.quoted()
		a.expect(',')
		return (left == a.quoted()) == (name == ".ifeqs")
	}
	a.fail("unknown directive '%s'", name)
	return false
}
