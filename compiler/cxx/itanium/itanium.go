// Package itanium is the Itanium C++ ABI as g++ 12 has it: the layout of classes, virtual
// tables, run-time type information, and the names, linkage and visibility of symbols.
//
// It generates no code. It answers with data, which it works out at first need and keeps, so
// no caller may change what it returns. One ABI serves one unit, on one goroutine. Sizes and
// offsets are in bytes. Clauses are cited as "ABI 2.4".
package itanium

import (
	"slices"

	"gob/compiler/cxx/model"
	"gob/compiler/target"
)

// Options are the flags that change the ABI.
type Options struct {
	UnsignedChar  bool                 // the sign of plain char, after flags and the target have had their say
	ShortWchar    bool                 // -fshort-wchar
	NoRTTI        bool                 // -fno-rtti
	BitFields     target.BitFieldRules // -mms-bitfields, or zero for the target's
	Visibility    model.Visibility     // -fvisibility, or zero
	InlinesHidden bool                 // -fvisibility-inlines-hidden
}

// ABI answers for one unit.
type ABI struct {
	unit         *model.Unit
	options      Options
	pointerSize  int64
	fundamentals fundamentals

	classes   []*classInfo // by the ID of the class's type
	infoSlab  []classInfo
	thunks    map[Thunk]*Thunk
	typeInfos map[*model.Type]*TypeInfo
	symbols   map[symbolKey]string
	empties   map[emptyObject]bool // for the class being laid out
	spare     *mangler
}

// classInfo holds what has been worked out about a class.
type classInfo struct {
	layout    *Layout
	tables    *tables
	tags      []string
	tagsKnown bool
	exposure  exposure
}

// New returns the ABI of a unit, whose Analyser need not be set until the first question.
func New(unit *model.Unit, options Options) *ABI {
	return &ABI{
		unit:         unit,
		options:      options,
		pointerSize:  unit.Target.PointerSize,
		fundamentals: describeFundamentals(unit.Target, options),
		thunks:       map[Thunk]*Thunk{},
		typeInfos:    map[*model.Type]*TypeInfo{},
		symbols:      map[symbolKey]string{},
		empties:      map[emptyObject]bool{},
	}
}

// Renewed returns an ABI that has forgotten whatever it asked the analyser for, and so will ask again.
func (a *ABI) Renewed() *ABI {
	renewed := New(a.unit, a.options)
	renewed.symbols = a.symbols
	return renewed
}

func (a *ABI) info(c *model.Class) *classInfo {
	id := int(c.Type.ID)
	if id >= len(a.classes) {
		a.classes = slices.Grow(a.classes, id+1-len(a.classes))
		a.classes = a.classes[:cap(a.classes)]
	}
	if a.classes[id] == nil {
		if len(a.infoSlab) == 0 {
			a.infoSlab = make([]classInfo, 64)
		}
		a.classes[id] = &a.infoSlab[0]
		a.infoSlab = a.infoSlab[1:]
	}
	return a.classes[id]
}

// attributes returns an entity's own, and those of the template that it is instantiated from.
func attributes(e model.Entity) (own, inherited *model.Attributes) {
	own = e.Declared().Attrs()
	instance := model.InstanceOf(e)
	if instance == nil || instance.Template == nil {
		return own, own
	}
	return own, instance.Template.Attrs()
}
