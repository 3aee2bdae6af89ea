package edit

import (
	"bytes"
	"slices"
	"strings"

	"gob/compiler/token"
)

// CXXOutline cuts C++ into declarations by its brackets, and goes into namespaces and linkage blocks, whose heads
// and closing braces count as declarations. Since a constructor's or a template's head may hold braces, some pieces
// are only parts of declarations; none of those passes for one that only declares.
//
// C++ can use an entity without naming it, so Declares accepts few forms: declarations of ordinary functions, of
// variables and of classes; constants, aliases and enumerations. Syntax alone cannot tell a function from a variable,
// or see a template being instantiated, so the front end must confirm that they define and instantiate nothing.
type CXXOutline struct {
	names  *token.Table
	tokens []token.Token
	ends   []int32
	places []place
}

// place is where a declaration stands.
type place struct {
	depth  uint16 // in namespaces and linkage blocks, after it
	opaque bool   // it may do anything, whatever its form
}

var bracketDepth = [token.NumKinds]int8{
	token.LParen: 1, token.LBrace: 1, token.LBracket: 1, token.Pragma: 1,
	token.RParen: -1, token.RBrace: -1, token.RBracket: -1, token.PragmaEnd: -1,
}

// Read outlines tokens that end in EOF.
func (o *CXXOutline) Read(names *token.Table, tokens []token.Token) {
	*o = CXXOutline{names: names, tokens: tokens, ends: o.ends[:0], places: o.places[:0]}
	special := []bool{false} // by depth: the compiler looks things up in this namespace, or warns of them
	continues := false
	for start := 0; start < len(tokens)-1; start = int(o.ends[len(o.ends)-1]) {
		end := start + blockHead(tokens[start:])
		opaque := true
		switch {
		case end > start:
			special = append(special, special[len(special)-1] || o.opensSpecial(tokens[start:end]))
		case tokens[start].Kind == token.RBrace:
			special = special[:max(1, len(special)-1)]
			end++
		default:
			end += declarationLength(tokens[start:])
			opaque = continues || special[len(special)-1]
		}
		// The braces of a requires-expression may end a template's head.
		continues = tokens[end-1].Kind == token.RBrace && has(tokens[start:end], token.KwRequires)
		o.ends = append(o.ends, int32(end))
		o.places = append(o.places, place{uint16(len(special) - 1), opaque})
	}
}

// blockHead gives the length of the head of a namespace or linkage block that tokens start with, or 0.
func blockHead(tokens []token.Token) int {
	switch {
	case len(tokens) < 3:
	case tokens[0].Kind == token.KwExtern && tokens[1].Kind == token.String && tokens[2].Kind == token.LBrace:
		return 3
	case tokens[0].Kind == token.KwNamespace, tokens[0].Kind == token.KwInline && tokens[1].Kind == token.KwNamespace:
		end := slices.IndexFunc(tokens, func(t token.Token) bool {
			return t.Kind == token.LBrace || t.Kind == token.Semicolon || t.Kind == token.EOF
		})
		if tokens[end].Kind == token.LBrace {
			return end + 1
		}
	}
	return 0
}

func declarationLength(tokens []token.Token) int {
	depth := 0
	for i := range len(tokens) - 1 {
		kind := tokens[i].Kind
		depth += int(bracketDepth[kind])
		if depth > 0 {
			continue
		}
		if kind == token.Semicolon || kind == token.PragmaEnd && tokens[0].Kind == token.Pragma ||
			kind == token.RBrace && tokens[i+1].Kind != token.Semicolon {
			return i + 1
		}
	}
	return len(tokens) - 1
}

func (o *CXXOutline) opensSpecial(head []token.Token) bool {
	return head[0].Kind != token.KwExtern && (!has(head, token.Ident) || slices.ContainsFunc(head, o.isReserved))
}

// isReserved is true of the names that the language uses behind a program's back ([stmt.ranged], [dcl.struct.bind]),
// and of those that the implementation may.
func (o *CXXOutline) isReserved(t token.Token) bool {
	if t.Kind != token.Ident {
		return false
	}
	text := o.names.Text(t.Name())
	return strings.HasPrefix(text, "_") || slices.Contains([]string{"std", "begin", "end", "get", "main"}, text)
}

func has(tokens []token.Token, kinds ...token.Kind) bool { return index(tokens, kinds...) >= 0 }

func index(tokens []token.Token, kinds ...token.Kind) int {
	return slices.IndexFunc(tokens, func(t token.Token) bool { return slices.Contains(kinds, t.Kind) })
}

// Ends is for Outline.
func (o *CXXOutline) Ends() []int32 { return o.ends }

// Through appends the tokens up to the end of a declaration, braces to close the blocks around it, and EOF.
func (o *CXXOutline) Through(dst []token.Token, index int) []token.Token {
	dst = append(dst, o.tokens[:o.ends[index]]...)
	pos := dst[len(dst)-1].Pos
	for range o.places[index].depth {
		dst = append(dst, token.Token{Kind: token.RBrace, Pos: pos})
	}
	return append(dst, token.Token{Pos: pos})
}

// Declares is for Outline.
func (o *CXXOutline) Declares(index int) (names []token.Name, ok bool) {
	tokens := o.tokens[:o.ends[index]]
	if index > 0 {
		tokens = tokens[o.ends[index-1]:]
	}
	last := len(tokens) - 1
	if o.places[index].opaque || tokens[last].Kind != token.Semicolon || slices.ContainsFunc(tokens, isExotic) {
		return nil, false
	}
	declared := declaredBy(tokens[:last])
	if declared == nil {
		return nil, false
	}
	// An elaborated type specifier may declare its class (N4950 [dcl.type.elab]).
	for i, t := range tokens[1:] {
		if t.Kind == token.Ident && isClassKey(tokens[i].Kind) {
			declared = append(declared, t)
		}
	}
	for _, t := range declared {
		names = append(names, t.Name())
	}
	return names, !slices.ContainsFunc(declared, o.isReserved)
}

func isClassKey(kind token.Kind) bool {
	return kind == token.KwStruct || kind == token.KwClass || kind == token.KwUnion || kind == token.KwEnum
}

func isTypeKeyword(kind token.Kind) bool {
	return kind >= token.KwVoid && kind <= token.KwUnsigned ||
		slices.Contains([]token.Kind{token.KwWChar, token.KwChar8, token.KwChar16, token.KwChar32}, kind)
}

// isExotic is true of the keywords that no accepted form has, and of pragmas.
func isExotic(t token.Token) bool {
	switch t.Kind {
	case token.KwConst, token.KwVolatile, token.KwRestrict, token.KwTypedef, token.KwExtern, token.KwStatic,
		token.KwConstexpr, token.KwUsing, token.KwNoexcept, token.KwTrue, token.KwFalse, token.KwNullptr, token.KwNull:
		return false
	}
	return t.Kind == token.Pragma || t.Kind.IsKeyword() && !isTypeKeyword(t.Kind) && !isClassKey(t.Kind)
}

// declaredBy gives the identifiers that a declaration of an accepted form declares, or nil. It has no semicolon.
func declaredBy(tokens []token.Token) []token.Token {
	switch {
	case len(tokens) < 2, hasAttribute(tokens):
	case tokens[0].Kind == token.KwEnum:
		return enumerationNames(tokens)
	case has(tokens, token.LBrace):
	case len(tokens) == 2 && isClassKey(tokens[0].Kind):
		return identifiers(tokens)
	case tokens[0].Kind == token.KwUsing:
		if len(tokens) > 3 && tokens[2].Kind == token.Assign {
			return identifiers(tokens[1:2])
		}
	default:
		return declaratorName(tokens)
	}
	return nil
}

func hasAttribute(tokens []token.Token) bool {
	for i, t := range tokens[1:] {
		if t.Kind == token.LBracket && tokens[i].Kind == token.LBracket {
			return true
		}
	}
	return false
}

func identifiers(tokens []token.Token) (found []token.Token) {
	for _, t := range tokens {
		if t.Kind == token.Ident {
			found = append(found, t)
		}
	}
	return found
}

// enumerationNames accepts a definition with a name and no declarator: types without names are numbered.
func enumerationNames(tokens []token.Token) []token.Token {
	open := index(tokens, token.LBrace)
	if open < 0 || index(tokens, token.RBrace) != len(tokens)-1 {
		return nil
	}
	name := 1
	if isClassKey(tokens[name].Kind) {
		name++
	}
	if tokens[name].Kind != token.Ident || name+1 != open && tokens[name+1].Kind != token.Colon {
		return nil
	}
	names := []token.Token{tokens[name]}
	for i := open + 1; i < len(tokens); i++ {
		if tokens[i].Kind == token.Ident && (i-1 == open || tokens[i-1].Kind == token.Comma) {
			names = append(names, tokens[i])
		}
	}
	return names
}

// declaratorName accepts a type and one unqualified name, which parameters, bounds or an initialiser may follow.
func declaratorName(tokens []token.Token) []token.Token {
	end, angles := 0, 0
	for ; end < len(tokens); end++ {
		kind := tokens[end].Kind
		if angles == 0 && (kind == token.LParen || kind == token.LBracket || kind == token.Assign) {
			break
		}
		switch kind {
		case token.Less:
			angles++
		case token.Greater:
			angles--
		case token.Shr:
			angles -= 2
		}
	}
	if angles != 0 || end < 2 || tokens[end-1].Kind != token.Ident || tokens[end-2].Kind == token.ColonColon {
		return nil
	}
	head, rest := tokens[:end-1], tokens[end:]
	hasType := slices.ContainsFunc(head, func(t token.Token) bool {
		return t.Kind == token.Ident || isTypeKeyword(t.Kind)
	})
	// In `Type (name)` and `const Type (*name)()`, what looks like the name is the type.
	if !hasType || head[0].Kind == token.ColonColon && len(head) == 1 || hasOuterComma(head, true) ||
		hasOuterComma(rest, false) {
		return nil
	}
	isFunction := len(rest) > 0 && rest[0].Kind == token.LParen
	isConstant := has(head, token.KwConst, token.KwConstexpr) && has(rest, token.Assign)
	switch {
	case isFunction && has(head, token.KwStatic, token.KwConstexpr), isFunction && has(rest, token.Arrow):
	case isFunction, isConstant && !has(rest, token.LParen), has(head, token.KwExtern, token.KwTypedef):
		return []token.Token{tokens[end-1]}
	}
	return nil
}

// hasOuterComma reports whether a comma stands outside all brackets. In an expression, angles need not be any.
func hasOuterComma(tokens []token.Token, inType bool) bool {
	depth := 0
	for _, t := range tokens {
		depth += int(bracketDepth[t.Kind])
		switch {
		case t.Kind == token.Comma && depth <= 0:
			return true
		case !inType:
		case t.Kind == token.Less:
			depth++
		case t.Kind == token.Greater:
			depth--
		case t.Kind == token.Shr:
			depth -= 2
		}
	}
	return false
}

func (c *Comparison) isCXX() bool {
	_, ok := c.New.Outline.(*CXXOutline)
	return ok
}

// declareAbandoned adds the identifiers of the old declarations that the preamble now has at most once. The front end
// takes a static name for unused if the unit has it only once, whatever it means elsewhere.
func (c *Comparison) declareAbandoned() {
	counts := make([]uint8, c.New.Names.NumNames())
	for _, t := range c.New.Tokens {
		if t.Kind == token.Ident {
			counts[t.Name()] = min(counts[t.Name()], 1) + 1
		}
	}
	for _, index := range c.Old.Affected {
		for _, t := range identifiers(c.Old.tokens(index)) {
			if counts[t.Name()] <= 1 {
				c.declare(t.Name())
			}
		}
	}
}

// sameLayout reports whether the bodies of the functions in two declarations with the same tokens have the same text.
// Warnings may depend on indentation and comments there, and a template's come only with its uses.
func (c *Comparison) sameLayout(old, new []token.Token) bool {
	head := old[:max(0, index(old, token.LBrace))]
	outside := 0
	hasClassKey := has(head, token.KwClass, token.KwStruct, token.KwUnion, token.KwEnum)
	if hasClassKey && !has(head, token.LParen, token.Assign) {
		outside = 1
	}
	depth, open := 0, 0
	for i, t := range old {
		switch t.Kind {
		case token.LBrace:
			if depth == outside {
				open = i
			}
			depth++
		case token.RBrace:
			depth--
			if depth == outside && !bytes.Equal(c.Old.text(old[open], t), c.New.text(new[open], new[i])) {
				return false
			}
		}
	}
	return true
}

// text runs from the start of one token's line to another token, or to the end of the file if that is not in it.
func (v *Version) text(first, last token.Token) []byte {
	start, end := v.Positions.Written(first.Pos), v.Positions.Written(last.Pos)
	file := v.Positions.File(start)
	_, column := file.LineText(start)
	if end < start || !file.Contains(end) {
		return file.Text
	}
	return file.Text[int(start-file.Base)-column : end-file.Base]
}
