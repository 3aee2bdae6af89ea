package syntax

import (
	"slices"
	"sort"

	"gob/compiler/cxx/journal"
	"gob/compiler/token"
)

// Trees and entities name tokens by their indexes, so an edited body must not move those after it. Spread leaves room
// after each function's body, and Replace puts a new one there. The first body's indexes are never used again, so
// whatever still names one of them can be told.

// Padding is made of semicolons with one of these values.
const (
	unusedToken = 1<<32 - 1 - iota
	staleToken
)

// spareRoom is how many tokens any body may grow by, and a long one by its own length too.
const spareRoom = 256

// IsPadding reports whether a token stands for nothing.
func IsPadding(t token.Token) bool { return t.Value >= staleToken && t.Kind == token.Semicolon }

// IsStale reports whether a token was part of a body that has been replaced.
func IsStale(t token.Token) bool { return t.Value == staleToken && t.Kind == token.Semicolon }

// Stretch is a declaration in a namespace or in a class that is no template, or the start or the end of either.
type Stretch struct {
	At, End Index
	// If it defines a function, Open is the brace of its first body, and there is room from End up to Limit.
	Open, Limit Index
}

// Spread lists the Stretches from a declaration to the end, and moves them apart. None may have been parsed.
func (p *Parser) Spread(from Index) {
	tokens, match := slices.Clone(p.Tokens[:from]), slices.Clone(p.match[:from])
	moved := make([]Index, p.eof+1-from)
	place := func(first, end Index) {
		for i := first; i < end; i++ {
			moved[i-from] = Index(len(tokens))
			tokens, match = append(tokens, p.Tokens[i]), append(match, 0)
			if !isOpening(p.at(i) - 1) {
				continue
			}
			opener := p.match[i]
			if opener >= from {
				opener = moved[opener-from]
			}
			match[opener], match[moved[i-from]] = moved[i-from], opener
		}
	}
	finder := stretcher{Parser: p}
	for at := from; at < p.eof; {
		end, defines := finder.next(at)
		end = min(end, p.eof)
		place(at, end)
		s := Stretch{At: moved[at-from], End: Index(len(tokens))}
		if defines {
			s.Open = match[s.End-1]
			room := int(spareRoom + 2*(s.End-s.Open))
			pad := token.Token{Kind: token.Semicolon, Value: unusedToken, Pos: tokens[s.End-1].Pos}
			tokens = append(tokens, slices.Repeat([]token.Token{pad}, room)...)
			match = append(match, make([]Index, room)...)
			s.Limit = Index(len(tokens))
		}
		p.Stretches = append(p.Stretches, s)
		at = end
	}
	place(p.eof, p.eof+1)
	p.Tokens, p.toks, p.match, p.eof = tokens, tokens, append(match, 0), Index(len(tokens)-1)
	p.idle = nil
}

// stretcher finds the ends of stretches from their tokens alone.
type stretcher struct {
	*Parser
	classes []openClass // the innermost last
}

type openClass struct {
	name  token.Name
	close Index
}

// next returns the end of the stretch at a token, and whether it is surely a function's definition.
func (s *stretcher) next(at Index) (end Index, defines bool) {
	var o Outline
	if len(s.classes) > 0 {
		class := s.classes[len(s.classes)-1]
		if at >= class.close {
			s.classes = s.classes[:len(s.classes)-1]
			return s.guessEnd(at + 1), false
		}
		if accessOf[s.at(at)] != DefaultAccess {
			return at + 2, false
		}
		o.class = class.name
	}
	i := at
	for s.at(i) == token.KwExtension || s.at(i) == token.KwExtern && s.at(i+1) == token.String ||
		s.at(i) == token.String {
		i++
	}
	switch {
	case s.at(i) == token.RBrace || s.at(i) == token.LBrace:
		return i + 1, false
	case s.beginsNamespace(i):
		return min(s.find(i, token.LBrace)+1, s.eof), false
	case !s.skim(&o, i):
		return s.guessEnd(i), false
	case o.Heads > 0 && !o.Specialisation:
		return o.End, false
	case s.at(o.End-1) == token.RBrace:
		return o.End, s.at(s.match[o.End-1]-1) != token.KwTry
	}
	brace := s.find(i, token.LBrace)
	if len(o.Declared) == 0 || o.Declared[0].Role != ClassRole || s.at(brace) != token.LBrace {
		return o.End, false
	}
	s.classes = append(s.classes, openClass{o.Declared[0].Key, s.match[brace]})
	return brace + 1, false
}

// guessEnd goes past the next semicolon or pair of braces, but not out of the brackets that it is in.
func (s *stretcher) guessEnd(at Index) Index {
	end := s.find(at, token.LBrace)
	if end > at && s.at(end) == token.RBrace {
		return end
	}
	return s.after(end)
}

// StretchOf returns the number of the stretch that is a declaration, or else Shared.
func (p *Parser) StretchOf(d *Decl) journal.Owner {
	i, found := slices.BinarySearchFunc(p.Stretches, d.End, func(s Stretch, end Index) int { return int(s.End - end) })
	if !found || p.Stretches[i].At > d.At || p.Stretches[i].Limit != 0 {
		return journal.Shared
	}
	return journal.Owner(i + 1)
}

// OwnerOf returns the number, from 1, of the stretch whose body has a token.
func (p *Parser) OwnerOf(at Index) journal.Owner {
	if len(p.Stretches) == 0 || at < p.Stretches[0].At {
		return journal.Shared
	}
	n := sort.Search(len(p.Stretches), func(i int) bool { return p.Stretches[i].At > at })
	s := &p.Stretches[n-1]
	if at < s.Open || at >= s.Limit {
		return journal.Shared
	}
	return journal.Owner(n)
}

// Replace gives a stretch's function other tokens for its body, braces and all. It reports whether they fit, and their
// brackets balance.
func (p *Parser) Replace(s Stretch, body *FunctionBody, tokens []token.Token) bool {
	first := s.Limit - Index(len(tokens)) + 1
	if first < s.End {
		return false
	}
	p.Tokens[s.Open] = tokens[0]
	for i := s.Open + 1; i < first; i++ {
		p.Tokens[i] = token.Token{Kind: token.Semicolon, Value: staleToken, Pos: tokens[0].Pos}
	}
	clear(p.match[s.Open:s.Limit])
	copy(p.Tokens[first:], tokens[1:])
	open := []Index{s.Open}
	for i := first; i < s.Limit; i++ {
		kind := p.at(i)
		switch {
		case kind == token.Pragma || len(open) == 0:
			return false
		case isOpening(kind):
			open = append(open, i)
		case isOpening(kind - 1):
			opener := open[len(open)-1]
			if p.at(opener)+1 != kind {
				return false
			}
			p.match[opener], p.match[i] = i, opener
			open = open[:len(open)-1]
		}
	}
	body.Block = &LazyStmt{At: s.Open, End: s.Limit, role: body.Block.role}
	return len(open) == 0
}

// keep stores a piece that has been parsed. Parsing asks questions, so a replay must parse whatever the first analysis
// did.
func keep[T any](p *Parser, at Index, slot *T, piece T) {
	journal.Set(p.Journal, p.OwnerOf(at), slot, piece)
}
