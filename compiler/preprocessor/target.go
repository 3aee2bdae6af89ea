package preprocessor

import (
	"slices"
	"strings"

	"gob/compiler/arch/lang"
	"gob/compiler/source"
	"gob/compiler/token"
)

// #pragma GCC target defines the macros of the extensions that it turns on, for as long as it holds.

// targetMacros tracks those that it has defined.
type targetMacros struct {
	defined []namedMacro
	pushed  [][]namedMacro
}

func (u *Unit) defineTargetMacros(operands []token.Token, pos source.Pos) {
	one := &macro{body: []token.Token{u.numberToken(1)}, pos: pos, plain: true}
	for i := range operands {
		list := u.pragmaText(operands[i : i+1])
		for extension := range strings.FieldsFuncSeq(list, func(r rune) bool { return r == ',' || r == '+' }) {
			for _, spelling := range lang.Of(u.options.Target).FeatureMacros(extension) {
				name := u.Names.Intern(spelling)
				u.macros.cover(u.Names.NumNames())
				if u.summariser.isNoting() {
					u.summariser.mentionMacro(name)
				}
				if u.lookup(name) == nil {
					u.bind(name, one)
					u.target.defined = append(u.target.defined, namedMacro{name, one})
				}
			}
		}
	}
}

func (t *targetMacros) push() { t.pushed = append(t.pushed, slices.Clone(t.defined)) }

func (t *targetMacros) pop(bind func(token.Name, *macro)) {
	top := len(t.pushed) - 1
	if top >= 0 {
		t.reset(t.pushed[top], bind)
		t.pushed = t.pushed[:top]
	}
}

// reset leaves only the given macros of those that the pragma has defined.
func (t *targetMacros) reset(kept []namedMacro, bind func(token.Name, *macro)) {
	for _, m := range t.defined {
		bind(m.name, nil)
	}
	for _, m := range kept {
		bind(m.name, m.macro)
	}
	t.defined = kept
}
