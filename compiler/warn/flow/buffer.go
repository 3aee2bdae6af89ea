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
	c.settleCopies()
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
		c.noteBoundedCopy(args)
	case "strncat":
		if a[2].kind == integer && a[2].number > 0 && c.longestIn(args, 1) >= a[2].number {
			c.warn(diag.StringopTruncation, "'strncat' may copy only the first %d bytes of this array", a[2].number)
		}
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
		c.warn(diag.StringopOverread, "'%s' is asked to read %d bytes where there are %d",
			function, length.number, size)
	}
}

// longestIn returns the length of the longest string that an argument holds, if it names an array that can change.
func (c *Checker) longestIn(args *arguments, at int) int64 {
	if at >= len(args.nodes) {
		return 0
	}
	n := c.f.Node(args.nodes[at])
	for n.Op == ast.Convert {
		n = c.f.Node(n.A)
	}
	v := args.values[at]
	room, isBounded := v.left(true)
	_, isLiteral := c.text(v)
	if !isBounded || isLiteral || n.Op != ast.Addr {
		return 0
	}
	t := c.f.Node(n.A).Type
	if c.types.Kind(t) != ctype.KindArray || t.Has(ctype.Const) {
		return 0
	}
	return max(min(room, c.types.Size(t))-1, 0)
}

// boundedCopy is a strncpy that may write no terminator, and after which no store could have supplied one.
type boundedCopy struct {
	array  ast.LocalID // zero if any store before the next call excuses it
	pos    source.Pos
	length int64
}

// noteBoundedCopy leaves alone members and globals, which are often fields of a fixed width.
func (c *Checker) noteBoundedCopy(args *arguments) {
	target, from, length := args.values[0], args.values[1], args.values[2]
	if length.kind != integer || length.number <= 0 || !c.live || len(c.copies) == maxCopies {
		return
	}
	var array ast.LocalID
	if target.kind == pointer && target.storage == onStack && c.types.Kind(c.f.Locals[target.object].Type).IsArray() {
		array = ast.LocalID(target.object)
	} else if target.kind != unknown || c.origin(args.nodes[0]) == 0 {
		return
	}
	text, isLiteral := c.text(from)
	fills := array != 0 && from.kind == unknown && target.number == 0 && !target.inexact &&
		length.number == target.size
	switch {
	case isLiteral && int64(len(text)) >= length.number:
		c.copies = append(c.copies, boundedCopy{0, c.pos, length.number})
	case fills, array != 0 && c.longestIn(args, 1) >= length.number:
		c.copies = append(c.copies, boundedCopy{array, c.pos, length.number})
	}
}

const maxCopies = 32

// terminate notes a store through a pointer, which may end a string.
func (c *Checker) terminate(at value) {
	array := ast.LocalID(0)
	if at.kind == pointer && at.storage == onStack {
		array = ast.LocalID(at.object)
	}
	c.copies = slices.DeleteFunc(c.copies, func(b boundedCopy) bool { return b.array == array || b.array == 0 })
}

// settleCopies reports those whose terminator would have come before the next call.
func (c *Checker) settleCopies() {
	for _, b := range c.copies {
		if b.array == 0 {
			c.warnUnterminated(b)
		}
	}
	c.terminate(value{})
}

func (c *Checker) warnUnterminated(b boundedCopy) {
	c.warnAt(diag.StringopTruncation, b.pos, "'strncpy' may write all %d bytes and no terminator", b.length)
}
