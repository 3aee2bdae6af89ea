package preprocessor

import (
	"path"
	"slices"
	"strconv"
	"strings"
	"time"

	"gob/compiler/diag"
	"gob/compiler/token"
)

// builtin is a macro whose value is computed.
type builtin uint8

const (
	notBuiltin builtin = iota
	builtinLine
	builtinFile
	builtinFileName
	builtinHasAttribute
	builtinHasCAttribute
	builtinHasCppAttribute
	builtinHasBuiltin

	// The rest depend on more than the header that uses them.
	builtinBaseFile
	builtinCounter
	builtinIncludeLevel
	builtinDate
	builtinTime
	builtinTimestamp
	builtinHasInclude
	builtinHasIncludeNext
	builtinHasEmbed
	builtinPragma
)

const builtinSpellings = "__LINE__ __FILE__ __FILE_NAME__ __has_attribute __has_c_attribute " +
	"__has_cpp_attribute __has_builtin __BASE_FILE__ __COUNTER__ __INCLUDE_LEVEL__ __DATE__ __TIME__ " +
	"__TIMESTAMP__ __has_include __has_include_next __has_embed _Pragma"

func builtinMacros(names *token.Table) []namedMacro {
	var list []namedMacro
	for i, spelling := range strings.Fields(builtinSpellings) {
		list = append(list, namedMacro{names.Intern(spelling), &macro{builtin: builtin(i + 1)}})
	}
	return list
}

// expandBuiltin turns t into the macro's value and returns false, as there is
// nothing to rescan. Only _Pragma, which has no value, can return true.
func (u *Unit) expandBuiltin(b builtin, t *token.Token) bool {
	if b >= builtinBaseFile {
		u.recorder.invalidate()
	}
	if len(u.frames) == 1 || b == builtinBaseFile || b >= builtinDate && b <= builtinTimestamp {
		u.summariser.endPrefix()
	}
	u.landmarks.addBuiltin(u, b, t.Pos)
	if b == builtinPragma {
		return u.pragmaOperator(*t)
	}
	if b >= builtinDate && b <= builtinTimestamp {
		u.warnf(diag.DateTime, t.Pos, "'%s' keeps the build from being reproducible", u.Names.Text(t.Name()))
	}
	result := u.builtinValue(b, *t)
	t.Kind = result.Kind
	t.Value = result.Value
	t.Flags = t.Flags&spacing | result.Flags
	return false
}

func (u *Unit) builtinValue(b builtin, t token.Token) token.Token {
	switch b {
	case builtinLine:
		_, line := u.Positions.Line(t.Pos)
		number := u.numberToken(line)
		number.Flags |= token.FromLine
		return number
	case builtinFile:
		file, _ := u.Positions.Line(t.Pos)
		return u.stringToken(MapPath(u.options.PrefixMaps, file))
	case builtinFileName:
		file, _ := u.Positions.Line(t.Pos)
		return u.stringToken(path.Base(file))
	case builtinBaseFile:
		return u.stringToken(MapPath(u.options.PrefixMaps, u.path))
	case builtinCounter:
		u.counter++
		return u.numberToken(int(u.counter - 1))
	case builtinIncludeLevel:
		return u.numberToken(len(u.frames) - 1)
	case builtinDate:
		return u.timeToken("Jan _2 2006")
	case builtinTime:
		return u.timeToken(time.TimeOnly)
	case builtinTimestamp:
		return u.timeToken(time.ANSIC)
	}
	operands, ok := u.parenthesized(t)
	switch {
	case !ok:
		return u.numberToken(0)
	case b < builtinHasInclude:
		return u.numberToken(u.hasFeature(b, t, operands))
	case !u.inDirective:
		u.errorf(t.Pos, "'%s' can only be used in #if and #elif", u.Names.Spelling(t))
		return u.numberToken(0)
	case b == builtinHasEmbed:
		return u.numberToken(u.hasEmbed(t, operands))
	}
	name, angled, _ := u.headerName(operands, t.Pos)
	u.once.noteComputedName(name, angled)
	return u.numberToken(int(truth(name != "" &&
		u.find(u.queryFor(name, angled, b == builtinHasIncludeNext), t.Pos) != nil).bits))
}

func (u *Unit) numberToken(n int) token.Token {
	if n < 1e9 {
		return token.Token{Kind: token.Number, Flags: token.Small, Value: uint32(n)}
	}
	return token.Token{Kind: token.Number, Value: u.Names.Literal([]byte(strconv.Itoa(n)))}
}

func (u *Unit) timeToken(layout string) token.Token {
	if u.now.IsZero() {
		u.now = time.Unix(0, 0).UTC()
		if u.Now != nil {
			u.now = u.Now()
		}
	}
	return u.stringToken(u.now.Format(layout))
}

// MapPath rewrites the start of a path. As in gcc, the last map that fits wins.
func MapPath(maps []PrefixMap, file string) string {
	for _, m := range slices.Backward(maps) {
		rest, ok := strings.CutPrefix(file, m.Old)
		if ok {
			return m.New + rest
		}
	}
	return file
}

// parenthesized returns the expanded tokens in the parentheses after an operator such as __has_include.
func (u *Unit) parenthesized(operator token.Token) (operands []token.Token, ok bool) {
	u.argumentDepth++
	if u.argumentDepth > maxArgumentDepth {
		u.fatalf(u.Positions.Written(operator.Pos), "macro invocations are nested more than %d deep", maxArgumentDepth)
	}
	u.collecting++
	defer func() {
		u.argumentDepth--
		u.collecting--
	}()
	if u.nextExpanded().Kind != token.LParen {
		u.errorf(operator.Pos, "expected '(' after '%s'", u.Names.Spelling(operator))
		return nil, false
	}
	for depth := 0; ; {
		t := u.nextExpanded()
		switch t.Kind {
		case token.EOF:
			u.errorf(operator.Pos, "expected ')' after the operand of '%s'", u.Names.Spelling(operator))
			return nil, false
		case token.LParen:
			depth++
		case token.RParen:
			depth--
			if depth < 0 {
				return operands, true
			}
		}
		operands = append(operands, t)
	}
}

// hasFeature answers __has_builtin and the attribute queries.
func (u *Unit) hasFeature(b builtin, operator token.Token, operands []token.Token) int {
	n := len(operands)
	if n == 0 || !operands[0].Kind.IsName() || !operands[n-1].Kind.IsName() || n == 2 || n > 4 {
		u.errorf(operator.Pos, "'%s' needs an identifier", u.Names.Spelling(operator))
		return 0
	}
	features, platform := u.session.features, u.options.Target
	name := u.Names.Spelling(operands[n-1])
	if u.options.Dialect.Language == token.CPlusPlus && n == 1 {
		answer := cxxFeature(b, name)
		if answer != 0 {
			return answer
		}
	}
	if b == builtinHasBuiltin {
		return int(truth(features.Builtin != nil && features.Builtin(platform, name)).bits)
	}
	name = token.BareName(name)
	if n == 1 && features.CAttribute != nil {
		date := features.CAttribute(name)
		if date != 0 {
			return date
		}
	}
	gnu := n == 1 && b != builtinHasCAttribute || n > 1 && token.BareName(u.Names.Spelling(operands[0])) == "gnu"
	return int(truth(gnu && features.Attribute != nil && features.Attribute(platform, name)).bits)
}
