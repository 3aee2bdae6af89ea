package preprocessor

import (
	"bytes"
	"slices"
	"strings"

	"gob/compiler/lexer"
	"gob/compiler/token"
)

// Vocabulary bounds the names that a finished unit can have come across.
type Vocabulary struct {
	session *Session
	files   []*header
}

// Vocabulary needs Session.KeepVocabulary. It stays valid after Close.
func (u *Unit) Vocabulary() Vocabulary { return Vocabulary{u.session, u.vocabulary.files} }

// noteSynthesized records a name that need not be in any file. The record is the session's, since other units may
// replay this one's work.
func (s *Session) noteSynthesized(t token.Token) {
	if s.KeepVocabulary && t.Kind.IsName() {
		s.synthesized.get(t.Name(), func() bool { return true })
	}
}

// unspliced returns a file's text with its lines joined, in which every name stands whole.
func (h *header) unspliced() []byte {
	h.joinLines.Do(func() { h.joined = lexer.Unsplice(h.file.Text) })
	return h.joined
}

// mayHold is false only if no file of the unit spells the ASCII name, and no macro has made it.
func (v Vocabulary) mayHold(name string) bool {
	core := []byte(strings.TrimLeft(name, "_")) // a common first byte slows the search
	return v.session.synthesized.has(v.session.Names.Intern(name)) ||
		slices.ContainsFunc(v.files, func(h *header) bool {
			return h.mentions.get(name, func() bool { return bytes.Contains(h.unspliced(), core) })
		})
}

// Indifferent reports whether the unit, which had the options own, is sure to give the same tokens if it takes the -D
// flags and the kind of position independence of other instead.
func (v Vocabulary) Indifferent(own, other *Options) bool {
	var differing []string
	if own.PIC != other.PIC {
		differing = append(differing, "__PIC__", "__pic__")
	}
	if own.PIC != other.PIC || own.PIE != other.PIE {
		differing = append(differing, "__PIE__", "__pie__")
	}
	var common [2][]Macro
	for side, pair := range [2][2]*Options{{own, other}, {other, own}} {
		var names []string
		for _, m := range pair[0].Macros {
			name, value, _ := strings.Cut(m.Text, "=")
			switch {
			case slices.Contains(pair[1].Macros, m):
				common[side] = append(common[side], m)
			case !isPlainDefinition(name, value) || slices.Contains(names, name) ||
				bytes.Contains(v.session.predefinedText(own), []byte(name)):
				return false // obeying it might give a diagnostic
			default:
				names = append(names, name)
			}
		}
		differing = append(differing, names...)
	}
	text := v.session.commandLineText(common[0])
	return slices.Equal(common[0], common[1]) && !slices.ContainsFunc(differing, func(name string) bool {
		return bytes.Contains(text, []byte(name)) || v.mayHold(name)
	})
}

// isPlainDefinition reports whether the name is an ordinary one, and the value is a word or a number.
func isPlainDefinition(name, value string) bool {
	const letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"
	return name != "" && name != "defined" && strings.Contains(letters, name[:1]) && !strings.HasPrefix(value, "__") &&
		strings.Trim(name+value, letters+"0123456789_") == ""
}
