package flow

import (
	"bytes"
	"strconv"

	"gob/compiler/diag"
)

// output measures what a format makes, with its terminator.
type output struct {
	least  int64
	likely int64 // if the arrays that it prints are full
}

func (c *Checker) checkOverflow(args *arguments) {
	room, known := args.values[0].left(true)
	made := c.measure(args, 1)
	switch {
	case !known:
	case made.least > room:
		c.warn(diag.FormatOverflow, "'sprintf' writes at least %d bytes where there is room for %d", made.least, room)
	case made.likely > room:
		c.warn(diag.FormatOverflow, "'sprintf' may write %d bytes where there is room for %d", made.likely, room)
	}
}

// checkTruncation looks at a call of snprintf whose result is ignored.
func (c *Checker) checkTruncation(args *arguments) {
	limit, made := args.values[1], c.measure(args, 2)
	switch {
	case limit.kind != integer || limit.number <= 0:
	case made.least > limit.number:
		c.warn(diag.FormatTruncation, "'snprintf' cuts at least %d bytes down to %d", made.least, limit.number)
	case made.likely > limit.number:
		c.warn(diag.FormatTruncation, "'snprintf' may cut %d bytes down to %d", made.likely, limit.number)
	}
}

// measure adds up the format at args[at], as far as it understands that.
func (c *Checker) measure(args *arguments, at int) output {
	format, _ := c.text(args.values[at])
	if format != nil {
		c.enter(c.f.Node(args.nodes[at])) // what is said of it points there
	}
	made := output{1, 1}
	for {
		plain, rest, found := bytes.Cut(format, []byte("%"))
		made.least += int64(len(plain))
		made.likely += int64(len(plain))
		var d directive
		format = d.parse(rest)
		if d.verb != '%' {
			at++
		}
		if !found || d.verb == 0 || at >= min(len(args.nodes), maxArguments) {
			return made
		}
		part := c.measureDirective(d, args, at)
		made.least += max(part.least, d.width)
		made.likely += max(part.likely, d.width)
	}
}

// directive is a conversion specification (C17 7.21.6.1). Its verb is zero if it cannot be measured.
type directive struct {
	width, precision int64 // the precision is -1 if there is none
	hasLength        bool
	verb             byte
}

func (d *directive) parse(text []byte) (rest []byte) {
	take := func(set string) []byte {
		after := bytes.TrimLeft(text, set)
		taken := text[:len(text)-len(after)]
		text = after
		return taken
	}
	digits := func() int64 {
		n, _ := strconv.ParseInt(string(take("0123456789")), 10, 32) // none count as zero
		return n
	}
	take("-+ #0")
	d.width, d.precision = digits(), -1
	if len(take(".")) > 0 {
		d.precision = digits()
	}
	d.hasLength = len(take("hlLjzt")) > 0
	if len(text) == 0 || bytes.IndexByte([]byte("diouxXcspfFeEgG%"), text[0]) < 0 {
		return nil
	}
	d.verb = text[0]
	return text[1:]
}

func (c *Checker) measureDirective(d directive, args *arguments, at int) output {
	size, v := int64(1), args.values[at]
	switch d.verb {
	case 's':
		if d.hasLength {
			return output{}
		}
		return c.measureString(d, args, at)
	case 'd', 'i', 'u':
		if v.kind == integer && !d.hasLength && (v.number >= 0 || d.verb != 'u') {
			size = int64(len(strconv.Itoa(int(int32(v.number)))))
		}
		fallthrough
	case 'o', 'x', 'X':
		if d.precision >= 0 {
			size = d.precision
		}
	}
	return output{size, size}
}

func (c *Checker) measureString(d directive, args *arguments, at int) output {
	text, _ := c.text(args.values[at])
	made := output{int64(len(text)), max(int64(len(text)), c.longestIn(args, at))}
	if d.precision >= 0 {
		return output{min(made.least, d.precision), min(made.likely, d.precision)}
	}
	return made
}
