package preprocessor

import (
	"slices"
	"strings"

	"gob/compiler/source"
	"gob/compiler/token"
	"gob/linker/object"
)

// #pragma GCC target defines the macros of the extensions that it turns on, for as long as it holds.

// targetMacros tracks those that it has defined.
type targetMacros struct {
	defined []namedMacro
	pushed  [][]namedMacro
}

// extensionMacros gives the macros for one of the extensions that gob has intrinsics for, and for those it implies.
func extensionMacros(arch object.Arch, name string) []string {
	if arch == object.ARM64 {
		return map[string][]string{
			"crc": {"__ARM_FEATURE_CRC32"}, "aes": {"__ARM_FEATURE_AES"}, "crypto": {"__ARM_FEATURE_AES"},
		}[name]
	}
	chain := strings.Fields("__SSE3__ __SSSE3__ __SSE4_1__ __POPCNT__ __CRC32__ __SSE4_2__ __AVX__ __AVX2__")
	own := "__" + strings.ToUpper(strings.ReplaceAll(name, ".", "_")) + "__"
	switch name {
	case "popcnt", "crc32", "bmi", "bmi2", "lzcnt", "sha", "adx", "rdrnd", "rdseed", "aes", "pclmul":
		return []string{own}
	case "fma", "f16c":
		return append(extensionMacros(arch, "avx"), own)
	case "sse4":
		return extensionMacros(arch, "sse4.2")
	}
	return chain[:slices.Index(chain, own)+1]
}

func (u *Unit) defineTargetMacros(operands []token.Token, pos source.Pos) {
	one := &macro{body: []token.Token{u.numberToken(1)}, pos: pos, plain: true}
	for i := range operands {
		list := u.pragmaText(operands[i : i+1])
		for extension := range strings.FieldsFuncSeq(list, func(r rune) bool { return r == ',' || r == '+' }) {
			for _, spelling := range extensionMacros(u.options.Arch, extension) {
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
