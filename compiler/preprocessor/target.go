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
				if u.lookup(name) == nil {
					u.bind(name, one)
					u.target.defined = append(u.target.defined, namedMacro{name, one})
				}
			}
		}
	}
}

func (u *Unit) pushTarget() {
	u.target.pushed = append(u.target.pushed, slices.Clone(u.target.defined))
}

func (u *Unit) popTarget() {
	top := len(u.target.pushed) - 1
	if top >= 0 {
		u.resetTarget(u.target.pushed[top])
		u.target.pushed = u.target.pushed[:top]
	}
}

// resetTarget leaves only the given macros of those that the pragma has defined.
func (u *Unit) resetTarget(kept []namedMacro) {
	for _, m := range u.target.defined {
		u.bind(m.name, nil)
	}
	for _, m := range kept {
		u.bind(m.name, m.macro)
	}
	u.target.defined = kept
}
