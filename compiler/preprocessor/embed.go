package preprocessor

import (
	"slices"

	"gob/compiler/source"
	"gob/compiler/token"
)

const (
	maxEmbed   = 1 << 30
	smallEmbed = 64 // bytes that may as well be a token each
)

// resource is a file to embed, with its parameters applied.
type resource struct {
	name                    string
	found                   *Dependency
	data                    []byte
	prefix, suffix, ifEmpty []token.Token
	unknown                 token.Token // a parameter that gob does not know, or EOF
}

// findResource reads the operands of #embed or __has_embed, which are already expanded.
func (u *Unit) findResource(toks []token.Token, pos source.Pos) (r resource, ok bool) {
	name, angled, toks := u.headerName(toks, pos)
	r.name = name
	if name == "" {
		return r, false
	}
	u.once.noteComputedName(name, angled)
	place, data := u.read(u.queryFor(name, angled, false), u.Data, pos)
	if place != nil {
		r.found = &Dependency{place.path, place.system}
		r.data = data
	}
	var given []string
	for len(toks) > 0 {
		parameter := toks[0]
		word := token.BareName(u.Names.Spelling(parameter))
		end := closingParen(toks, 1)
		switch {
		case parameter.Kind.IsName() && !slices.Contains([]string{"limit", "prefix", "suffix", "if_empty"}, word):
			r.unknown = parameter
			return r, true
		case end < 0:
			u.errorf(parameter.Pos, "expected an embed parameter and its parentheses")
			return r, false
		case slices.Contains(given, word):
			u.errorf(parameter.Pos, "duplicate embed parameter '%s'", word)
			return r, false
		}
		operands := toks[2:end]
		switch word {
		case "prefix":
			r.prefix = operands
		case "suffix":
			r.suffix = operands
		case "if_empty":
			r.ifEmpty = operands
		default:
			limit := u.evaluate(parameter, operands)
			if int64(limit.bits) < 0 && !limit.unsigned {
				u.errorf(parameter.Pos, "the limit of #embed cannot be negative")
			}
			r.data = r.data[:min(uint64(len(r.data)), limit.bits)]
		}
		given, toks = append(given, word), toks[end+1:]
	}
	return r, true
}

// embed makes the file's bytes the next text to be read.
func (u *Unit) embed(directive token.Token, operands []token.Token) {
	r, ok := u.findResource(u.expandOperands(operands), directive.Pos)
	switch {
	case !ok:
		return
	case r.unknown.Kind != token.EOF:
		u.errorf(r.unknown.Pos, "unknown embed parameter '%s'", u.Names.Spelling(r.unknown))
		return
	case r.found == nil:
		u.missing(r.name, operands[0].Pos)
		return
	case len(r.data) > maxEmbed:
		u.fatalf(operands[0].Pos, "'%s' is too large: #embed takes at most %d MiB", r.name, maxEmbed>>20)
	case u.collecting > 0 && 2*len(r.data) > maxExpansionTokens:
		u.tooLarge(directive.Pos)
	}
	d := *r.found
	if !slices.Contains(u.dependencies, d) {
		u.dependencies = append(u.dependencies, d)
	}
	toks := slices.Clone(r.ifEmpty)
	if len(r.data) > 0 {
		toks = slices.Concat(r.prefix, u.numbersOf(r.data, directive.Pos), r.suffix)
	}
	if len(toks) > 0 {
		toks[0].Flags |= spacing
	}
	// The tokens belong to this directive, and so to no run.
	u.rest, u.top.point = toks, nil
}

// numbersOf lists some bytes with commas between them. The first and the last are
// always tokens of their own, as the text round them may make them operands.
func (u *Unit) numbersOf(data []byte, pos source.Pos) (toks []token.Token) {
	comma := token.Token{Kind: token.Comma, Pos: pos}
	for i := 0; i < len(data); i++ {
		t := token.Token{Kind: token.Number, Flags: token.Small, Value: uint32(data[i]), Pos: pos}
		if i == 1 && len(data) > smallEmbed && u.collecting == 0 {
			t = token.Token{Kind: token.Embed, Value: u.Names.Literal(data[1 : len(data)-1]), Pos: pos}
			i = len(data) - 2
		}
		toks = append(toks, t, comma)
	}
	return toks[:len(toks)-1]
}

// hasEmbed returns __STDC_EMBED_NOT_FOUND__, __STDC_EMBED_FOUND__ or __STDC_EMBED_EMPTY__.
func (u *Unit) hasEmbed(operator token.Token, operands []token.Token) int {
	r, ok := u.findResource(operands, operator.Pos)
	switch {
	case !ok || r.found == nil || r.unknown.Kind != token.EOF:
		return 0
	case len(r.data) == 0:
		return 2
	}
	return 1
}
