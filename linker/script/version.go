package script

import (
	"path"
	"strings"
)

// Version is a node of a version script. An anonymous one has no name.
type Version struct {
	Name     string
	Parents  []string
	Patterns []Pattern
}

// Pattern selects symbols by name.
type Pattern struct {
	Text  string
	Glob  bool // Text is in the syntax of path.Match
	Local bool
	CXX   bool // it is matched against demangled names
}

// NewPattern reads an unquoted pattern.
func NewPattern(text string) Pattern {
	if !strings.ContainsAny(text, `*?[\`) {
		return Pattern{Text: text}
	}
	return Pattern{Text: strings.ReplaceAll(text, "[!", "[^"), Glob: true}
}

// ParseVersions reads a version script, or a dynamic list, which has the form of
// anonymous versions.
func ParseVersions(text string) ([]Version, error) {
	p := newParser(text)
	var versions []Version
	for !p.done {
		versions = append(versions, p.version())
	}
	return versions, p.err
}

func (p *parser) version() Version {
	var v Version
	if p.atWord() {
		v.Name = p.word()
	}
	local := false
	for p.expect("{"); p.before("}"); {
		word, quoted := p.name()
		switch {
		case (word == "global" || word == "local") && p.accept(":"):
			local = word == "local"
		case word == "extern" && p.quoted:
			language := p.token
			if language != "C" && language != "C++" {
				p.failf("unknown language %.40q", language)
			}
			p.advance()
			for p.expect("{"); p.before("}"); {
				word, quoted := p.name()
				p.pattern(&v, word, quoted, local, language == "C++")
			}
			p.accept(";")
		default:
			p.pattern(&v, word, quoted, local, false)
		}
	}
	for p.atWord() {
		v.Parents = append(v.Parents, p.word())
	}
	p.expect(";")
	return v
}

func (p *parser) pattern(v *Version, word string, quoted, local, cxx bool) {
	pattern := Pattern{Text: word}
	if !quoted {
		pattern = NewPattern(word)
	}
	_, err := path.Match(pattern.Text, "")
	if pattern.Glob && err != nil {
		p.failf("%.40q is not a valid pattern", word)
	}
	pattern.Local, pattern.CXX = local, cxx
	v.Patterns = append(v.Patterns, pattern)
	if p.token != "}" {
		p.expect(";")
	}
}

// name reads a word, and reports whether it was in quotes.
func (p *parser) name() (word string, quoted bool) {
	quoted = p.quoted
	return p.word(), quoted
}
