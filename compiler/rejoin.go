package compiler

import (
	"slices"
	"sync/atomic"

	"gob/compiler/codegen"
	"gob/compiler/debuginfo"
	"gob/compiler/internal/wire"
	"gob/compiler/optimiser/program"
	"gob/compiler/preprocessor"
)

// A session that lasts for several builds keeps each program's last optimisation: its decoded modules, the
// optimiser's own Memory, and its objects. An object stands if the optimiser finds its unit unchanged, and if what its
// debug information takes from other units is as it was.

// remembered is one program's last optimisation.
type remembered struct {
	settings  string // its Program.Settings
	optimiser program.Memory
	units     []rememberedUnit
}

// rememberedUnit is what was read and made of one unit.
type rememberedUnit struct {
	sum    [16]byte
	size   int // of the module's serial form
	module *program.Module
	share  debuginfo.Share

	origins []program.Source
	object  []byte // nil if it cannot be used again
	pieces  pieces // kept once it has been joined twice
}

// pieces are the functions of a unit in decoded form, by the first byte of their serial one.
type pieces map[*byte]decodedFunction

// decodedFunction is what Program.Generate gave for one.
type decodedFunction struct {
	piece *codegen.Piece
	calls []markedCall
}

func (known pieces) decode(code []byte) (f decodedFunction, err error) {
	f, isKnown := known[&code[0]]
	if isKnown {
		return f, nil
	}
	c := wire.Coder{Data: code, Reading: true}
	codeMarkedCalls(&c, &f.calls)
	f.piece, err = codegen.DecodePiece(c.Data)
	return f, err
}

// recall gives what is remembered of a program, which is nothing if it had other settings.
func (s *Session) recall(whole *Program) *remembered {
	last := s.programs.Take(whole.Name)
	if last.settings != whole.Settings || len(last.units) != len(whole.Units) {
		*last = remembered{settings: whole.Settings, units: make([]rememberedUnit, len(whole.Units))}
	}
	return last
}

func (s *Session) remember(whole *Program, last *remembered, units []rememberedUnit) {
	const growthOfModule = 4 // once it is decoded, and its functions are optimised
	size := 0
	for i := range units {
		size += growthOfModule*units[i].size + len(units[i].object)
	}
	last.units = units
	s.programs.Put(whole.Name, last, size)
}

// decode reads a unit's module. One that is to be kept gets its own copy of the bytes.
func (u *rememberedUnit) decode(from *ProgramUnit, kept bool) error {
	data, err := from.Module()
	if err != nil {
		return err
	}
	if kept {
		data = slices.Clone(data)
	}
	module, err := program.DecodeModule(data)
	if err != nil {
		return err
	}
	*u = rememberedUnit{sum: from.Sum, size: len(data), module: module}
	return u.decodeSummary()
}

func (u *rememberedUnit) decodeSummary() (err error) {
	if len(u.module.Summary) > 0 {
		u.share.Summary, err = debuginfo.DecodeSummary(u.module.Summary)
	}
	return err
}

// describesAlike reports whether an unchanged unit would get the debug information that it had.
func describesAlike(own int, then, now []rememberedUnit) bool {
	if then[own].share != now[own].share {
		return false
	}
	for i, origin := range now[own].origins {
		a, b := &then[origin.Unit].share, &now[origin.Unit].share
		symbol := then[own].origins[i].Symbol
		switch {
		case !origin.Described || *a == *b && symbol == origin.Symbol:
		case a.Host != b.Host || a.Symbol != b.Symbol || b.Host == own || a.Summary == nil || b.Summary == nil:
			return false
		case !a.Summary.LinksAlike(symbol, b.Summary, origin.Symbol):
			return false
		}
	}
	return true
}

// watchedReader notes that it has been used. The object of a unit whose assembly reads files is never kept, since
// the build must see those reads each time.
type watchedReader struct {
	preprocessor.FileReader
	used atomic.Bool
}

func (r *watchedReader) ReadFile(path string) ([]byte, error) {
	r.used.Store(true)
	return r.FileReader.ReadFile(path)
}
