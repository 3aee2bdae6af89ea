package itanium

import (
	"gob/compiler/cxx/model"
)

// Two subobjects of one type may not have one address ([intro.object]), and only empty ones could. So a class that is
// being laid out keeps the set of its empty subobjects. Whatever is placed next goes either at offset 0, if it is
// empty, or beyond the data, so those in between need not be kept, and a large array costs nothing.

// emptyObject is a subobject of an empty class.
type emptyObject struct {
	class  *model.Class
	offset int64
}

// component is a base or a member that is to be placed.
type component struct {
	t         *model.Type
	isBase    bool
	subobject *subobject // of a base, if virtual bases are involved
}

// conflicts reports whether putting part at offset would give two empty subobjects one type and one address.
func (b *layoutBuilder) conflicts(part component, offset int64) bool {
	if offset > b.lastEmpty {
		return false
	}
	walk := emptyWalk{builder: b, limit: b.lastEmpty + 1}
	walk.component(part, offset)
	return walk.found
}

// noteEmpties adds the empty subobjects of part, which has been put at offset.
func (b *layoutBuilder) noteEmpties(part component, offset int64) {
	if b.largestEmpty != 0 && !b.class.IsUnion() {
		walk := emptyWalk{builder: b, limit: b.largestEmpty, adding: true}
		if part.t.IsClass() && b.abi.IsEmpty(part.t.Class) {
			walk.limit = tooLarge
		}
		walk.component(part, offset)
	}
}

// emptyWalk visits empty subobjects, to look for them in the set or to add them.
type emptyWalk struct {
	builder *layoutBuilder
	limit   int64 // nothing matters from this offset on
	adding  bool
	found   bool
}

func (w *emptyWalk) component(part component, offset int64) {
	if part.isBase {
		w.base(part.t.Class, part.subobject, offset)
	} else {
		w.member(part.t, offset)
	}
}

func (w *emptyWalk) member(t *model.Type, offset int64) {
	element := t.Innermost()
	if !element.IsClass() {
		return
	}
	abi := w.builder.abi
	layout := abi.Layout(element.Class)
	if layout.largestEmpty == 0 || layout.Size == 0 {
		return
	}
	end := min(offset+abi.Size(t), w.limit)
	for ; offset < end; offset += layout.Size {
		w.base(element.Class, nil, offset)
		for i, base := range element.Class.VirtualBases {
			w.base(base.Class, nil, offset+layout.VirtualBases[i])
		}
	}
}

// base leaves out virtual bases, but for those that go with s as primary bases.
func (w *emptyWalk) base(c *model.Class, s *subobject, offset int64) {
	b := w.builder
	layout := b.abi.Layout(c)
	if w.found || layout.largestEmpty == 0 || offset >= w.limit {
		return
	}
	if layout.Empty {
		w.visit(emptyObject{c, offset})
	}
	for i, base := range c.Bases {
		if base.Virtual {
			continue
		}
		var inner *subobject
		if s != nil {
			inner = s.bases[i]
		}
		w.base(base.Class, inner, offset+layout.Bases[i])
	}
	if s != nil && layout.PrimaryIsVirtual && !s.lostPrimary() {
		w.base(layout.Primary, s.primary, offset)
	}
	for i, f := range c.Fields {
		w.member(f.Type, offset+layout.Fields[i].Offset)
	}
}

func (w *emptyWalk) visit(object emptyObject) {
	b := w.builder
	if w.adding {
		b.abi.empties[object] = true
		b.lastEmpty = max(b.lastEmpty, object.offset)
	} else if b.abi.empties[object] {
		w.found = true
	}
}
