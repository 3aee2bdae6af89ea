package lower

import (
	"gob/compiler/ast"
	"gob/compiler/instrument/sanitize"
	"gob/compiler/ir"
	"gob/compiler/source"
	"gob/linker/object"
)

// addLocation appends a file, a line and a column, as the sanitizers' runtimes read them.
func (l *unitState) addLocation(to blob, pos source.Pos) {
	file, line := l.host.Line(pos)
	if file == "" {
		file = "<built-in>"
	}
	to.pointer(l.text(file), 0)
	to.halves(uint32(line), uint32(l.host.Column(pos)))
}

// guardedSize is that of a variable with its red zone, or zero if it can have none: because the linker may choose
// another definition, or because the program may count on its neighbours.
func (l *unitState) guardedSize(s *ast.Symbol) int64 {
	const unit, largestZone = 32, 1 << 18
	options, attributes := &l.options.Sanitize, s.Attributes()
	if !options.Checks.Has(sanitize.Address&^attributes.Unchecked) || options.NoGlobals || s.Data == nil ||
		s.Kind == ast.Function || s.Is(ast.ThreadLocal|ast.Common|ast.Weak|ast.LinkOnce) ||
		attributes.Section != "" || attributes.Alias != 0 || s.Data.Size == 0 {
		return 0
	}
	zone := min(max(s.Data.Size/4, unit), largestZone)
	return (s.Data.Size + zone + unit - 1) &^ (unit - 1)
}

// describeGlobals makes the array of __asan_global for the unit's variables, and gives its length.
func (l *unitState) describeGlobals(module string) (table blob, count int64) {
	table = l.newBlob(32)
	places := l.newBlob(8)
	for _, id := range l.unit.Defined {
		s := l.unit.Symbol(id)
		size := l.guardedSize(s)
		if size == 0 {
			continue
		}
		start, name := l.symbol(id), "<literal>"
		if s.Name != 0 {
			name = l.unit.Names.Text(s.Name)
		}
		if l.options.Shared && !s.Is(ast.Internal) { // the red zone is this definition's, whichever one is in use
			start = l.symbols.add(symbolEntry{made: &ir.Symbol{
				Definition: ir.Alias, Kind: object.Variable, Target: start,
			}})
		}
		table.pointer(start, 0)
		table.word(uint64(s.Data.Size))
		table.word(uint64(size))
		table.pointer(l.text(name), 0)
		table.pointer(l.text(module), 0)
		table.word(0) // it has no dynamic initialiser whose order is to be checked
		table.pointer(places.id, places.Size)
		table.word(^uint64(0)) // nor an indicator of a second definition
		l.addLocation(places, s.Pos)
		count++
	}
	return table, count
}

func (l *Lowerer) registerWithSanitizer(source string, fn *ir.Func, receive func()) {
	checks := l.options.Sanitize.Checks
	if checks.Has(sanitize.Thread) {
		l.defineCallback(fn, "_sub_I_tsan", ".init_array", source, func() { l.callHook("__tsan_init", 0) })
		receive()
	}
	if !checks.Has(sanitize.Address) {
		return
	}
	table, count := l.describeGlobals(source)
	l.defineCallback(fn, "_sub_I_asan", ".init_array", source, func() {
		l.callHook("__asan_init", 0)
		l.callHook("__asan_version_mismatch_check_v8", 0)
		if count > 0 {
			l.callHook("__asan_register_globals", 0, l.refAddress(table.id), l.long(count))
		}
	})
	receive()
	if count > 0 {
		l.defineCallback(fn, "_sub_D_asan", ".fini_array", source, func() {
			l.callHook("__asan_unregister_globals", 0, l.refAddress(table.id), l.long(count))
		})
		receive()
	}
}
