package flow

import (
	"bytes"
	"slices"

	"gob/compiler/ast"
	"gob/compiler/ctype"
	"gob/compiler/diag"
	"gob/compiler/source"
)

// This file checks the sizes of the buffers that are given to the C library.

// left returns the bytes from a pointer to the end of its object. A string must also stay within a member array.
func (v value) left(isString bool) (size int64, known bool) {
	switch {
	case v.kind != pointer:
	case isString && v.part > 0 && v.room >= 0 && v.room <= v.part:
		return int64(v.room), true
	case !v.inexact && v.size > 0 && v.number >= 0:
		return max(v.size-v.number, 0), true
	}
	return 0, false
}

// text returns the rest of the string literal that v points into.
func (c *Checker) text(v value) (text []byte, known bool) {
	if v.kind != pointer || v.storage != static || v.inexact {
		return nil, false
	}
	symbol := c.unit.Symbol(ast.SymbolID(v.object))
	if symbol.Kind != ast.String || symbol.Data == nil || v.number < 0 || v.number > int64(len(symbol.Data.Bytes)) {
		return nil, false
	}
	text, _, _ = bytes.Cut(symbol.Data.Bytes[v.number:], []byte{0})
	return text, true
}

func (c *Checker) checkBuffers(name string, args *arguments) {
	a := &args.values
	switch name {
	case "memcpy", "memmove", "mempcpy":
		c.requireRoom(name, a[0], a[2], false)
		c.requireSupply(name, a[1], a[2])
	case "memset":
		c.requireRoom(name, a[0], a[2], false)
	case "memcmp":
		c.requireSupply(name, a[0], a[2])
		c.requireSupply(name, a[1], a[2])
	case "strncpy":
		c.requireRoom(name, a[0], a[2], true)
		c.noteBoundedCopy(a[0], a[1], a[2])
	case "strcpy", "stpcpy", "strcat":
		text, known := c.text(a[1])
		if known {
			c.requireRoom(name, a[0], number(int64(len(text)+1)), true)
		}
	case "fgets":
		c.requireRoom(name, a[0], a[1], false)
	case "read":
		if len(args.nodes) == 3 {
			c.requireRoom(name, a[1], a[2], false)
		}
	case "sprintf":
		c.checkOverflow(args)
	case "snprintf":
		c.requireRoom(name, a[0], a[1], false)
		if args.isIgnored {
			c.checkTruncation(args)
		}
	}
}

func (c *Checker) requireRoom(function string, target, length value, isString bool) {
	room, known := target.left(isString)
	if known && length.kind == integer && length.number > room {
		c.warn(diag.StringopOverflow, "'%s' is asked to write %d bytes where there is room for %d",
			function, length.number, room)
	}
}

func (c *Checker) requireSupply(function string, from, length value) {
	size, known := from.left(false)
	if known && length.kind == integer && length.number > size {
		c.warn(diag.StringopOverread, "'%s' is asked to read %d bytes where there are %d", function, length.number, size)
	}
}

// boundedCopy is a strncpy that may fill a local array, which nothing has been stored in since.
type boundedCopy struct {
	array ast.LocalID
	pos   source.Pos
}

func (c *Checker) noteBoundedCopy(target, from, length value) {
	size, isBounded := from.left(true)
	fills := target.storage == onStack && target.number == 0 && !target.inexact && length == number(target.size)
	if !fills || !c.live || isBounded && size <= target.size || from.kind == pointer && !isBounded {
		return
	}
	array := &c.f.Locals[target.object]
	if array.Name != 0 && c.types.Kind(array.Type) == ctype.KindArray && len(c.copies) < maxFacts {
		c.copies = append(c.copies, boundedCopy{ast.LocalID(target.object), c.pos})
	}
}

// terminate notes a store to an array, which may end its string.
func (c *Checker) terminate(array ast.LocalID) {
	c.copies = slices.DeleteFunc(c.copies, func(b boundedCopy) bool { return b.array == array })
}

func (c *Checker) reportUnterminated() {
	for _, b := range c.copies {
		c.warnAt(diag.StringopTruncation, b.pos, "'strncpy' may fill all of '%s', and leave it with no terminator",
			c.nameOf(b.array))
	}
}
