package config

import (
	"bytes"
	"fmt"
	"strings"

	"github.com/bmatcuk/doublestar/v4"
	"github.com/hashicorp/hcl/v2"
	"github.com/zclconf/go-cty/cty"
)

// These are far above what a real project needs, and keep a short file from taking all the stack or memory.
const (
	maxNesting      = 10_000
	maxValueSize    = 64 << 20
	elementSize     = 16 // what an element counts for, besides its text
	maxAlternatives = 10_000
	maxIterations   = 1_000_000 // of the for expressions in one outermost one
	maxTextMade     = 512 << 20 // in one pass over the project
	maxHandled      = 1 << 30   // by the calls in one outermost for
	maxDigits       = 10_000
	maxInstances    = 100_000
)

// checkNesting runs before HCL's parser, which recurses without a bound. It does not tell code from text.
func checkNesting(source []byte, path string) hcl.Diagnostics {
	depth, operators := 0, 0
	for at, c := range source {
		switch c {
		case '(', '[', '{':
			depth++
		case ')', ']', '}':
			depth, operators = max(0, depth-1), 0
		case '!', '-':
			operators++
		case ' ', '\t', '\n':
		default:
			operators = 0
		}
		if depth+operators > maxNesting {
			pos := hcl.Pos{
				Line:   1 + bytes.Count(source[:at], []byte("\n")),
				Column: at - bytes.LastIndexByte(source[:at], '\n'), Byte: at,
			}
			return failure(hcl.Range{Filename: path, Start: pos, End: pos},
				"this is nested more than %d deep", maxNesting)
		}
	}
	return nil
}

func tooLarge(at hcl.Range) hcl.Diagnostics {
	return failure(at, "this value is larger than the limit of %d MiB", maxValueSize>>20)
}

// roomAfter takes a value's size from room, and stops counting when that is negative.
func roomAfter(v cty.Value, room int) int {
	room -= elementSize
	switch {
	case v.IsNull() || !v.IsKnown():
	case v.Type() == cty.String:
		room -= len(v.AsString())
	case v.CanIterateElements():
		for elements := v.ElementIterator(); room >= 0 && elements.Next(); {
			_, element := elements.Element()
			room = roomAfter(element, room)
		}
	}
	return room
}

// checkPattern refuses a pattern that is malformed, or whose braces stand for too many others.
func checkPattern(pattern string) error {
	if !doublestar.ValidatePattern(pattern) {
		return fmt.Errorf("the pattern %s has an unclosed [ or {", QuoteC(pattern))
	}
	alternatives := 1
	for _, group := range strings.Split(pattern, "{")[1:] {
		alternatives *= 1 + strings.Count(group, ",")
		if alternatives > maxAlternatives {
			return fmt.Errorf("the braces of this pattern have more than %d combinations", maxAlternatives)
		}
	}
	return nil
}
