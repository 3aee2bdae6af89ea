// Package edit finds what an edit to a unit's headers can affect, from the unit's preamble before and after.
//
// Both preambles are cut into declarations, and those with the same tokens are paired, in order. A declaration without
// a partner is affected, and so is one that mentions a name which an affected one declares. If every affected
// declaration only declares names, the edit matters only to what mentions those names or a macro that changed. Lines
// may still have moved, and the pairs say where to. What __LINE__ gives to C's inline functions moves with them.
//
// Every doubt is settled by an error, which costs a compile. The caller must also have the front end confirm that the
// affected declarations draw no diagnostic.
package edit

import (
	"errors"
	"fmt"
	"slices"

	"gob/compiler/preprocessor"
	"gob/compiler/token"
)

// Outline cuts a preamble into declarations.
type Outline interface {
	// Ends gives the index of the token after each declaration.
	Ends() []int32
	// Declares gives at least all the names that a declaration declares, if that is all that it does.
	Declares(index int) (names []token.Name, ok bool)
}

// Version is a preamble before or after an edit.
type Version struct {
	*preprocessor.Preamble
	Outline Outline
	// Affected is set by Compare, and lists declarations in order.
	Affected []int

	ends    []int32
	partner []int32 // by declaration: its index in the other version, or unpaired
}

const unpaired = -1

// Declaration gives the tokens of one, and the index of the first.
func (v *Version) Declaration(index int) (tokens []token.Token, start int) {
	if index > 0 {
		start = int(v.ends[index-1])
	}
	return v.Tokens[start:v.ends[index]], start
}

func (v *Version) tokens(index int) []token.Token {
	tokens, _ := v.Declaration(index)
	return tokens
}

// Comparison is of two versions that one session has read. It keeps its buffers from unit to unit.
type Comparison struct {
	Old, New Version

	moved    []int32 // the old declarations whose partners are in another text
	declared []bool  // by name
	names    []token.Name
}

var errPragmas = errors.New("the pragmas or line marks in its headers changed")

// ComparePreprocessors is the part of a comparison that needs no outlines. Its error says why the edit may matter.
func (c *Comparison) ComparePreprocessors() error {
	if !c.Old.IsWhole() || !c.New.IsWhole() {
		return errors.New("it includes other files now")
	}
	sameText := func(a, b preprocessor.Event) bool { return a.Text == b.Text }
	if !slices.EqualFunc(c.Old.Events, c.New.Events, sameText) {
		return errPragmas
	}
	return nil
}

// placeBuiltins give the place of their call as a value, which may end up anywhere in an object.
var placeBuiltins = [...]string{"__builtin_LINE", "__builtin_COLUMN", "__builtin_source_location"}

// CompareDeclarations is the rest. Its error says why the edit may matter.
func (c *Comparison) CompareDeclarations() error {
	c.pair()
	if !slices.Equal(c.Old.eventPlaces(), c.New.eventPlaces()) {
		return errPragmas
	}
	for _, name := range c.names {
		c.declared[name] = false
	}
	c.names = c.names[:0]
	for _, text := range placeBuiltins {
		c.declare(c.New.Names.Intern(text))
	}
	for _, v := range [...]*Version{&c.Old, &c.New} {
		v.Affected = v.Affected[:0]
		for index, partner := range v.partner {
			if partner != unpaired {
				continue
			}
			err := c.affect(v, index)
			if err != nil {
				return err
			}
		}
	}
	return c.spread()
}

// maxRounds bounds the search for affected declarations. A round finds all that follow what they mention.
const maxRounds = 16

// spread finds the pairs that are affected, in any order: a structure's definition matters to earlier declarations.
func (c *Comparison) spread() error {
	for range maxRounds {
		known := len(c.names)
		for index, partner := range c.New.partner {
			if partner == unpaired || !c.mentionsDeclared(c.New.tokens(index)) {
				continue
			}
			c.New.partner[index] = unpaired
			err := c.affect(&c.New, index)
			if err == nil {
				err = c.affect(&c.Old, int(partner))
			}
			if err != nil {
				return err
			}
		}
		if len(c.names) == known {
			slices.Sort(c.Old.Affected)
			slices.Sort(c.New.Affected)
			return nil
		}
	}
	return errors.New("the change reaches much of its headers")
}

func (c *Comparison) mentionsDeclared(tokens []token.Token) bool {
	declared := c.declared
	for i := range tokens {
		// The kind is looked at last, as it would make the branch unpredictable.
		t := &tokens[i]
		if int(t.Value) < len(declared) && declared[t.Value] && t.Kind.IsName() {
			return true
		}
	}
	return false
}

func (c *Comparison) affect(v *Version, index int) error {
	v.Affected = append(v.Affected, index)
	names, ok := v.Outline.Declares(index)
	if !ok {
		return v.Reaches(index)
	}
	for _, name := range names {
		c.declare(name)
	}
	return nil
}

// Reaches is the reason to compile a unit in which an affected declaration may do more than declare names.
func (v *Version) Reaches(index int) error {
	path, number := v.Positions.Line(v.tokens(index)[0].Pos)
	return fmt.Errorf("that affects the code at %s:%d", path, number)
}

func (c *Comparison) declare(name token.Name) {
	if int(name) >= len(c.declared) {
		c.declared = append(c.declared, make([]bool, c.New.Names.NumNames()-len(c.declared))...)
	}
	if !c.declared[name] {
		c.declared[name] = true
		c.names = append(c.names, name)
	}
}

// Names ends a comparison. It lists the names whose meaning may have changed: those of the affected declarations and
// the changed macros, and then the macros that lead to any of them.
func (c *Comparison) Names() (texts []string) {
	for _, name := range c.Old.ChangedMacros(c.New.Preamble) {
		c.declare(name)
	}
	if c.isCXX() && len(c.Old.Affected) > 0 {
		c.declareAbandoned()
	}
	for len(texts) < len(c.names) {
		known := len(texts)
		for _, name := range c.names[known:] {
			texts = append(texts, c.New.Names.Text(name))
		}
		slices.Sort(texts[known:])
		var leading []token.Name
		for name, body := range c.New.Macros {
			if c.mentionsDeclared(body) {
				leading = append(leading, name)
			}
		}
		for _, name := range leading {
			c.declare(name)
		}
	}
	return texts
}

// eventPlaces gives, for each event, how many paired tokens come before it.
func (v *Version) eventPlaces() (places []int) {
	index, skipped := 0, 0
	for _, event := range v.Events {
		for ; index < len(v.ends) && int(v.ends[index]) <= event.At; index++ {
			if v.partner[index] == unpaired {
				skipped += len(v.tokens(index))
			}
		}
		at := event.At
		if index < len(v.ends) && v.partner[index] == unpaired {
			_, at = v.Declaration(index)
		}
		places = append(places, at-skipped)
	}
	return places
}
