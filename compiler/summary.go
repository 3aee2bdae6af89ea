package compiler

import (
	"encoding/binary"
	"fmt"
	"slices"

	"gob/compiler/arch/amd64"
	"gob/compiler/ast"
	"gob/compiler/internal/wire"
	"gob/compiler/ir"
	"gob/compiler/preprocessor"
	"gob/compiler/target"
	"gob/compiler/token"
	"gob/linker/elf"
)

// summary is what Revise needs to know of a unit.
type summary struct {
	preprocessor.Summary
	lineUses []lineUse
	// isOutdated says that an edit has changed which files it includes, or where, since Files was made.
	isOutdated bool
}

// lineUse says that the code of an inline function from a header has a value of __LINE__.
type lineUse struct {
	function, path string
	line           int
	// count is how many instructions load it. It is zero if the code may depend on it in any other way.
	count int

	symbol ir.SymbolID
}

func (s *summary) code(c *wire.Coder) {
	s.Code(c)
	wire.List(c, &s.lineUses, func(use *lineUse) {
		c.String(&use.function)
		c.String(&use.path)
		wire.Number(c, &use.line)
		wire.Number(c, &use.count)
	})
	c.Flags(&s.isOutdated)
}

func (s *summary) encode() []byte {
	c := wire.Coder{Data: make([]byte, 0, s.Size())}
	s.code(&c)
	return c.Data
}

// decodeSummary gives nil for anything that encode did not.
func decodeSummary(data []byte) *summary {
	s, c := new(summary), wire.Coder{Data: data, Reading: true}
	s.code(&c)
	if !c.Complete() || len(s.Cuts) == 0 {
		return nil
	}
	return s
}

// summary gives Result.Summary, or nil for a unit that Revise could get wrong.
func (j *job) summary(text *preprocessor.Unit, front *frontEnd, output sink) []byte {
	isC := j.Options.Dialect.Language == token.C
	// An alias names its target in a string.
	if isC && front.parser.HasAliases() || j.Options.dependsOnPlaces() || j.result.Failed ||
		len(j.result.Diagnostics) > 0 {
		return nil
	}
	var ends []int32
	if isC {
		ends = front.parser.Ends()
	}
	plain, isUnoptimised := output.(*unoptimised)
	for i, use := range j.lineUses {
		if !isUnoptimised || plain.inlines.touched[use.symbol] {
			j.lineUses[i].count = 0
		}
	}
	s := summary{Summary: text.Summary(ends), lineUses: j.lineUses}
	return s.encode()
}

// noteLineUses is told of a function that has been lowered, and of the constants that it has for its lines.
func (j *job) noteLineUses(unit *ast.Unit, tree *ast.Func, f *ir.Func, numbers []ir.Value) {
	isPlain := tree.PassesLines && len(f.Files) == 1 && !slices.Contains(numbers, ir.None) &&
		!unit.Symbol(tree.Symbol).Is(ast.InlineOnly|ast.AlwaysInline)
	first := len(j.lineUses)
	for _, t := range tree.Lines {
		use := lineUse{function: f.Name(), path: j.tokens.positions.File(t.Pos).Path, symbol: f.Refs[0].ID}
		use.line = int(t.Value)
		if isPlain {
			use.count = countLoads(f, numbers, int64(use.line))
		}
		if !slices.Contains(j.lineUses[first:], use) {
			j.lineUses = append(j.lineUses, use)
		}
	}
}

// countLoads counts the arguments that are line numbers with some value. It gives zero unless they all go in
// registers, and no other constant has that value.
func countLoads(f *ir.Func, numbers []ir.Value, value int64) (count int) {
	for v := range f.Insts {
		inst := &f.Insts[v]
		if inst.Op == ir.Const && inst.Bits() == value && !slices.Contains(numbers, ir.Value(v)) {
			return 0
		}
		if inst.Op != ir.Call {
			continue
		}
		for _, arg := range f.List(inst) {
			if f.Insts[arg.Value].Op != ir.Const || f.Insts[arg.Value].Bits() != value {
				continue
			}
			if arg.At.Kind != ir.IntRegister {
				return 0
			}
			count++
		}
	}
	return count
}

// constantFinders give all the places where unoptimised code may load a positive int into a register, each of which
// can be overwritten with another. An architecture whose instructions depend on the value has none.
var constantFinders = target.PerArch[func(code []byte, value uint32) []int]{
	target.AMD64: amd64.FindConstant, target.ARM64: nil, target.RISCV64: nil,
}

// renumber changes the values that __LINE__ has given to the code in an object, and the summary with them. move gives
// a line's new number, or zero.
func (s *summary) renumber(object []byte, arch target.Arch, move func(path string, line int) int) error {
	type patch struct {
		place []byte
		line  int
	}
	var patches []patch // none is made until all are found, as one's new value may be another's old one
	for i := range s.lineUses {
		use := &s.lineUses[i]
		line := move(use.path, use.line)
		if line == use.line {
			continue
		}
		var places []int
		code, find := functionCode(object, use.function), constantFinders.Of(arch)
		if find != nil {
			places = find(code, uint32(use.line))
		}
		// Each of those that were counted is among the places, so if there are no more, those are they.
		if line == 0 || use.count == 0 || len(places) != use.count {
			return fmt.Errorf("'%s' holds its line, which moved", use.function)
		}
		for _, at := range places {
			patches = append(patches, patch{code[at:], line})
		}
		use.line = line
	}
	for _, p := range patches {
		binary.LittleEndian.PutUint32(p.place, uint32(p.line))
	}
	return nil
}

// functionCode gives the bytes of a function in an ELF object, or nil.
func functionCode(object []byte, name string) []byte {
	file, err := elf.Open(object)
	if err != nil {
		return nil
	}
	table := file.Find(elf.Symtab)
	names := file.Linked(table)
	for _, symbol := range elf.View[elf.Sym](file.Contents(table)) {
		isDefined := symbol.Section > 0 && symbol.Section < elf.IndexReserved
		if isDefined && symbol.Size > 0 && elf.String(names, symbol.Name) == name {
			return file.Contents(&file.Sections[symbol.Section])[symbol.Value:][:symbol.Size]
		}
	}
	return nil
}
