package operand

import (
	"strings"

	"gob/compiler/ast"
	"gob/compiler/ctype"
	"gob/compiler/diag"
	"gob/compiler/source"
)

// Call looks at a call of the function of the C library with that name, if there is one.
func (c Checker[E, T]) Call(name string, args []E, pos source.Pos) {
	name = strings.TrimPrefix(name, "__builtin_")
	is := func(count int) bool { return len(args) >= count }
	switch name {
	case "memset":
		if is(3) {
			c.sizeOfPointer(name, args[2], args[:1])
			c.fill(c.look(args[0]), c.look(args[1]), c.look(args[2]), pos)
		}
	case "memcpy", "strncpy", "strncat", "memmove", "memcmp", "strncmp", "strncasecmp":
		if is(3) {
			c.sizeOfPointer(name, args[2], args[:2])
		}
	case "bzero", "explicit_bzero", "snprintf", "vsnprintf", "strndup":
		if is(2) {
			c.sizeOfPointer(name, args[1], args[:1])
		}
	case "abs", "labs", "llabs", "fabs", "fabsf", "fabsl":
		if is(1) && !c.CXX {
			c.absolute(name, c.look(args[0]), pos)
		}
	}
	switch name {
	case "memcpy", "strcpy", "strncpy", "strcat", "strncat", "sprintf", "snprintf":
		if is(2) && c.Wants(diag.Restrict) {
			c.overlap(name, args)
		}
	}
}

// sizeOfPointer finds a length that is the size of one of the pointers, and not of what it points to.
func (c Checker[E, T]) sizeOfPointer(function string, length E, pointers []E) {
	measured, t, isSize := c.Measured(length)
	described := c.Type(t)
	if !isSize || described.Kind != ctype.KindPointer {
		return
	}
	var none E
	for _, e := range pointers {
		pointer := c.uncast(c.look(e))
		if pointer.is.Kind == ctype.KindPointer && c.Same(pointer.is.Elem, t) {
			return
		}
	}
	for _, e := range pointers {
		pointer := c.uncast(c.look(e))
		if measured != none && c.equal(pointer.id, measured, maxDepth) ||
			c.Same(pointer.Type, t) && c.Type(described.Elem).Size > 1 {
			c.Warnf(diag.SizeofPointerMemaccess, c.Node(length).Pos,
				"'%s' is given the size of the pointer %s, not of what it points to", function, c.Quote(t))
			return
		}
	}
}

// fill looks at the arguments of memset.
func (c Checker[E, T]) fill(target, value, length operand[E, T], pos source.Pos) {
	if length.isZero() && !length.Pos.InMacro() && c.isLiteral(length) && !value.isZero() {
		c.Warnf(diag.MemsetTransposedArgs, pos, "'memset' fills no bytes; are its last two arguments swapped?")
	}
	array, isArray := c.decayed(c.uncast(target))
	if !isArray || !length.isInteger() {
		return
	}
	size := c.Type(array.is.Elem).Size
	if size > 1 && array.is.Size > size && int64(length.Value.Low) == array.is.Size/size {
		c.Warnf(diag.MemsetEltSize, pos, "'memset' is given the number of elements of %s, not its size in bytes",
			c.Quote(array.Type))
	}
}

// isLiteral reports whether a constant looks like a plain number: the result of sizeof is unsigned.
func (c Checker[E, T]) isLiteral(o operand[E, T]) bool {
	return o.is.Signed && o.Flags&Parenthesized == 0
}

// overlap finds the destination of a copy among its sources.
func (c Checker[E, T]) overlap(function string, args []E) {
	target := c.uncast(c.look(args[0]))
	for i, e := range args[1:] {
		from := c.uncast(c.look(e))
		if target.Op != ast.Const && c.equal(target.id, from.id, maxDepth) {
			c.Warnf(diag.Restrict, from.Pos, "argument %d of '%s' is also its destination", i+2, function)
		}
	}
}

func (c Checker[E, T]) absolute(function string, x operand[E, T], pos source.Pos) {
	takesFloat := function[0] == 'f'
	switch {
	case !takesFloat && x.is.Kind == ctype.KindFloat:
		c.Warnf(diag.AbsoluteValue, pos, "'%s' takes an integer, so it drops the fraction of %s",
			function, c.Quote(x.Type))
	case !x.is.isInteger():
	case takesFloat:
		c.Warnf(diag.AbsoluteValue, pos, "'%s' is for floating-point numbers, not %s", function, c.Quote(x.Type))
	case !x.is.Signed && !x.is.IsEnum:
		c.Warnf(diag.AbsoluteValue, pos, "%s is never negative, so '%s' does nothing useful",
			c.Quote(x.Type), function)
	case function == "abs" && x.is.Width > 32:
		c.Warnf(diag.AbsoluteValue, pos, "'abs' takes an 'int', so it truncates %s", c.Quote(x.Type))
	}
}
