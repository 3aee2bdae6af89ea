package syntax

import (
	"gob/compiler/token"
	"gob/internal/slab"
)

// scanner finds where things end from the tokens alone: it builds nothing, asks nothing and reports nothing.
type scanner struct {
	toks []token.Token
	// match pairs the brackets. Other tokens' entries are notes: see reader.remember and reader.expansion.
	match []Index
	eof   Index
	names *token.Table
	words words
	arena *slab.Arena
}

func (s *scanner) at(i Index) token.Kind { return s.toks[min(i, s.eof)].Kind }

// after returns what follows the token at i, or the bracketed group that it opens.
func (s *scanner) after(i Index) Index {
	if isOpening(s.at(i)) {
		return s.match[i] + 1
	}
	return min(i+1, s.eof)
}

// find returns the first token of a kind that is outside brackets, or else the end of the statement or group.
func (s *scanner) find(i Index, kind token.Kind) Index {
	for s.at(i) != kind && !is(s.at(i), groupEnd) {
		i = s.after(i)
	}
	return i
}

func (s *scanner) isWord(i Index, word token.Name) bool {
	return s.at(i) == token.Ident && s.toks[i].Name() == word
}

func (s *scanner) isStandardAttribute(i Index) bool {
	return s.at(i) == token.LBracket && s.at(i+1) == token.LBracket
}

func (s *scanner) isAttribute(i Index) bool {
	return s.at(i) == token.KwAttribute || s.at(i) == token.KwAlignas || s.isStandardAttribute(i)
}

func (s *scanner) skipAttributes(i Index) Index {
	for s.isAttribute(i) {
		if s.at(i) != token.LBracket {
			i++
		}
		if !isOpening(s.at(i)) {
			break
		}
		i = s.after(i)
	}
	return i
}

// traitAt returns the form of the trait that is applied at i, if one is.
func (s *scanner) traitAt(i Index) traitForm {
	next := s.at(i + 1)
	if next != token.LParen && next != token.Less || s.at(i) != token.Ident {
		return notTrait
	}
	name := s.names.Text(s.toks[i].Name())
	if (next == token.Less) != (name == packElement) {
		return notTrait
	}
	return traitFormOf(name)
}

func (s *scanner) isDecltypeAuto(i Index) bool {
	return s.at(i) == token.KwDecltype && s.at(i+2) == token.KwAuto && s.at(i+3) == token.RParen
}

// isOnlyType reports whether the keyword at i starts a type that cannot be part of a functional cast.
func (s *scanner) isOnlyType(i Index) bool {
	casts := s.at(i+1) == token.LParen || s.at(i+1) == token.LBrace
	return is(s.at(i), typeOnlyWord) || is(s.at(i), fundamentalWord) && !casts
}

func (s *scanner) flagAt(i Index) SpecifierFlags {
	if s.toks[i].Name() == s.words.gnuThread {
		return ThreadLocal | GNUThread
	}
	return flagOf[s.at(i)]
}

// operatorAt reads what follows the keyword "operator", unless that is a type or a literal.
func (s *scanner) operatorAt(i Index) (op OperatorKind, end Index) {
	op = operatorOf[s.at(i)]
	switch {
	case s.at(i) == token.LParen && s.at(i+1) == token.RParen:
		return OpCall, i + 2
	case s.at(i) == token.LBracket && s.at(i+1) == token.RBracket:
		return OpSubscript, i + 2
	case (op == OpNew || op == OpDelete) && s.at(i+1) == token.LBracket && s.at(i+2) == token.RBracket:
		return op + 1, i + 3
	case op == NoOperator || op >= OpDotStar:
		return NoOperator, i
	}
	return op, i + 1
}

// literalSuffixAt reads the `""suffix` that names a literal operator. The suffix is zero if that is malformed.
func (s *scanner) literalSuffixAt(i Index) (suffix token.Name, end Index) {
	text := s.names.UserSuffix(s.toks[i])
	switch {
	case len(s.names.Spelling(s.toks[i])) != len(text)+len(`""`):
		return 0, i
	case text != "":
		return s.names.Intern(text), i + 1
	case s.at(i+1) == token.Ident:
		return s.toks[i+1].Name(), i + 2
	}
	return 0, i
}

// skipAngles passes the template arguments, or the template head, whose < is at i. It supposes that each < after a
// name opens a list. If one is really a less-than, the list cannot close before a token that no list holds: then, as
// in any other doubt, the result is zero.
func (s *scanner) skipAngles(i Index, head bool) Index {
	depth := 1
	mayDefault := head
	for i++; i < s.eof; i++ {
		switch s.toks[i].Kind {
		case token.Less:
			before := s.toks[i-1].Kind
			if before == token.Ident || before == token.KwTemplate || namedCastOf[before] != 0 {
				depth++
			}
		case token.Greater:
			depth--
			if depth == 0 {
				return i + 1
			}
		case token.Shr:
			depth -= 2
			if depth == 0 {
				return i + 1
			}
			if depth < 0 {
				return 0
			}
		case token.Comma:
			mayDefault = mayDefault || head && depth == 1
		case token.Assign:
			if !mayDefault || depth > 1 {
				return 0
			}
			mayDefault = false
		case token.LParen, token.LBracket:
			i = s.match[i]
		case token.LBrace:
			i = s.match[i]
			if s.at(i + 1).IsName() {
				return 0
			}
		case token.Semicolon, token.RParen, token.RBrace, token.RBracket, token.ShrAssign, token.KwOperator:
			return 0
		}
	}
	return 0
}

// mayCloseAngle is false if nothing could close the < at i, which is therefore a less-than.
func (s *scanner) mayCloseAngle(i Index) bool {
	const patience = 64
	if s.isOnlyType(i + 1) {
		return true // or it is an error, which is clearer so
	}
	for range patience {
		i = s.after(i)
		kind := s.at(i)
		switch {
		case kind == token.Greater || kind == token.Shr || kind == token.ShrAssign || kind == token.GreaterEq:
			return true
		case is(kind, groupEnd):
			return false
		}
	}
	return true
}

// memberPointerEnd returns what follows the "Class :: *" at i, or zero if none is there.
func (s *scanner) memberPointerEnd(i Index) Index {
	if s.at(i) == token.ColonColon {
		i++
	}
	for {
		switch s.at(i) {
		case token.KwTemplate:
			i++
			continue
		case token.Ident:
			i++
		case token.KwDecltype:
			i = s.after(i + 1)
		default:
			return 0
		}
		if s.at(i) == token.Less {
			i = s.skipAngles(i, false)
		}
		if s.at(i) != token.ColonColon {
			return 0
		}
		i++
		if s.at(i) == token.Star {
			return i + 1
		}
	}
}

// initializerEnd returns the comma or closer that ends an initialiser or default argument. These are skipped
// before the names in them can be looked up, so a comma after a < is judged by what follows it.
func (s *scanner) initializerEnd(i Index, parameter bool) Index {
	angles, conditions := 0, 0
	for ; !is(s.at(i), groupEnd); i = s.after(i) {
		switch s.at(i) {
		case token.KwOperator:
			if operatorOf[s.at(i+1)] != NoOperator {
				i++
			}
		case token.Less:
			angles++
		case token.Greater:
			angles = max(angles-1, 0)
		case token.Shr:
			angles = max(angles-2, 0)
		case token.Question:
			conditions++
		case token.Colon:
			conditions = max(conditions-1, 0)
		case token.Comma:
			if conditions > 0 {
				continue
			}
			if angles == 0 {
				return i
			}
			stop, closes := s.unopenedAngle(i + 1)
			if closes {
				i = stop - 1
			} else if s.startsNextItem(i+1, stop, parameter) {
				return i
			}
		}
	}
	return i
}

// unopenedAngle looks for a > that closes a list opened before i, and gives up at the next initialiser.
func (s *scanner) unopenedAngle(i Index) (stop Index, found bool) {
	depth := 0
	for ; !is(s.at(i), groupEnd) && s.at(i) != token.Assign; i = s.after(i) {
		switch s.at(i) {
		case token.Less:
			depth++
		case token.Greater:
			depth--
		case token.Shr:
			depth -= 2
		}
		if depth < 0 {
			return i, s.at(i-1) != token.KwOperator
		}
	}
	return i, false
}

// startsNextItem reports whether the tokens from i up to stop can begin another parameter or declarator.
func (s *scanner) startsNextItem(i, stop Index, parameter bool) bool {
	if parameter {
		return s.at(stop) == token.Assign || s.find(i, token.Ellipsis) < stop
	}
	for j := i; j < stop; j = s.after(j) {
		if (s.at(j) == token.Greater || s.at(j) == token.Shr) && s.at(j-1) != token.KwOperator {
			return false // it closes the list, and some < within that is a less-than
		}
	}
	return true
}

// bodyAfterInitializers returns the brace that follows the ctor-initializer whose colon is at i, or what stops it.
func (s *scanner) bodyAfterInitializers(i Index) Index {
	for i++; !is(s.at(i), groupEnd); i = s.after(i) {
		if s.at(i) != token.LBrace {
			continue
		}
		before := s.at(i - 1)
		if before == token.RParen && s.at(s.match[i-1]-1) != token.KwDecltype {
			break
		}
		if before == token.RBrace || before == token.Ellipsis || before == token.Colon || before == token.Comma {
			break
		}
	}
	return i
}

// verdict is the answer to a question that the tokens may not settle.
type verdict uint8

const (
	inDoubt verdict = iota
	yes
	no
)

// holdsParameters says whether the parentheses after a declarator hold parameters rather than an initialiser.
func (s *scanner) holdsParameters(open Index) verdict {
	first, end := open+1, s.match[open]
	kind := s.at(first)
	switch {
	case first == end || is(s.at(end+1), functionTail):
		return yes
	case kind == token.Ellipsis || is(kind, flagWord) || s.isOnlyType(first) || s.isStandardAttribute(first):
		return yes
	case kind != token.Ident && kind != token.ColonColon && !is(kind, simpleTypeWord):
		return no
	}
	for i := first; i < end; i = s.after(i) {
		kind, next := s.at(i), s.at(i+1)
		switch {
		case kind == token.Ident && next == token.Less:
			i = s.skipAngles(i+1, false) - 1
			if i < 0 {
				return inDoubt
			}
		case kind == token.Less || kind == token.KwOperator || kind == token.KwNew || kind == token.LBracket:
			return inDoubt
		case kind == token.Ident && next == token.Ident, kind == token.Comma && s.isOnlyType(i+1):
			return yes
		case isPointerOperator(kind) && (next == token.Comma || next == token.RParen || qualifierOf[next] != 0):
			return yes
		}
	}
	return inDoubt
}

// declaresWithoutType reports whether a name that comes before any type, and is followed by the token at i, is
// what is being declared: a constructor, or the template of a deduction guide. Otherwise it is the type. owner is
// the class that it would be a constructor of.
func (s *scanner) declaresWithoutType(name, owner token.Name, i Index, flags SpecifierFlags) bool {
	i = s.skipAttributes(i)
	if s.at(i) != token.LParen || flags&(Typedef|Static) != 0 {
		return false
	}
	first, next := s.skipAttributes(i+1), s.match[i]+1
	if s.at(next) == token.LParen || s.at(next) == token.LBracket && !s.isStandardAttribute(next) {
		return false
	}
	if s.at(first) == token.RParen || is(s.at(first), specifierWord) && s.memberPointerEnd(first) == 0 {
		return true
	}
	if isPointerOperator(s.at(first)) || s.at(first) == token.LParen || s.memberPointerEnd(first) != 0 {
		return false
	}
	return name == owner || s.at(next) == token.Arrow || s.at(first) == token.Ident && s.at(first+1) == token.Ident ||
		s.at(next) == token.KwNoexcept || s.at(next) == token.KwRequires
}
