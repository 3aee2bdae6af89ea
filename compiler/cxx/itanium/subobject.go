package itanium

import (
	"slices"

	"gob/compiler/cxx/model"
)

// subobject is a complete object, or one of its bases.
type subobject struct {
	class   *model.Class
	layout  *Layout
	offset  int64 // in the complete object
	virtual bool
	// parent has it as the direct base via. Both are nil for a virtual base and for the complete object.
	parent *subobject
	via    *model.Base
	bases  []*subobject // by Base.Index
	// primary is its class's primary base. If that is virtual, it may have been lost to another subobject.
	primary *subobject
	// sharer is the subobject that has this one as its primary base, and at its own address.
	sharer *subobject
}

// hierarchy is the inheritance graph of a complete object.
type hierarchy struct {
	root     *subobject
	all      []*subobject // in inheritance graph order: depth first, left to right, each once
	virtuals map[*model.Class]*subobject
}

// hierarchyOf returns that of a complete class.
func (a *ABI) hierarchyOf(c *model.Class) *hierarchy {
	layout := a.Layout(c)
	if layout.hierarchy == nil {
		h := a.newHierarchy(c)
		h.adoptRoot(layout)
		h.root.moveTo(0)
		layout.hierarchy = h
	}
	return layout.hierarchy
}

// newHierarchy needs only the layouts of c's bases. It leaves the offsets unset, and the root without a primary base.
func (a *ABI) newHierarchy(c *model.Class) *hierarchy {
	h := &hierarchy{root: &subobject{class: c}}
	if len(c.VirtualBases) > 0 {
		h.virtuals = make(map[*model.Class]*subobject, len(c.VirtualBases))
	}
	a.addSubobject(h, h.root)
	for _, s := range h.all[1:] {
		h.findPrimary(s)
		if s.primary != nil && s.primary.sharer == nil {
			s.primary.sharer = s
		}
	}
	return h
}

func (a *ABI) addSubobject(h *hierarchy, s *subobject) {
	h.all = append(h.all, s)
	s.bases = make([]*subobject, len(s.class.Bases))
	for i, base := range s.class.Bases {
		if base.Virtual && h.virtuals[base.Class] != nil {
			s.bases[i] = h.virtuals[base.Class]
			continue
		}
		inner := &subobject{class: base.Class, layout: a.Layout(base.Class), virtual: base.Virtual}
		if base.Virtual {
			h.virtuals[base.Class] = inner
		} else {
			inner.parent, inner.via = s, base
		}
		s.bases[i] = inner
		a.addSubobject(h, inner)
	}
}

func (h *hierarchy) findPrimary(s *subobject) {
	if s.layout.PrimaryIsVirtual {
		s.primary = h.virtuals[s.layout.Primary]
		return
	}
	for _, inner := range s.bases {
		if inner.class == s.layout.Primary {
			s.primary = inner
		}
	}
}

// adoptRoot gives the root its primary base, which it takes from any other subobject that had it.
func (h *hierarchy) adoptRoot(layout *Layout) {
	h.root.layout = layout
	h.findPrimary(h.root)
	if h.root.primary != nil {
		h.root.primary.sharer = h.root
	}
}

func (s *subobject) lostPrimary() bool { return s.primary != nil && s.primary.sharer != s }

// isNonVirtualPrimary reports whether s shares a virtual table pointer in any complete object.
func (s *subobject) isNonVirtualPrimary() bool { return s.sharer != nil && !s.virtual }

// moveTo sets the offset of s and of the bases that go with it.
func (s *subobject) moveTo(offset int64) {
	s.offset = offset
	for i, inner := range s.bases {
		if !inner.virtual {
			inner.moveTo(offset + s.layout.Bases[i])
		}
	}
	if s.layout.PrimaryIsVirtual && !s.lostPrimary() {
		s.primary.moveTo(offset)
	}
}

// anchor returns the virtual base, or else the complete object, in which s has a fixed place.
func (s *subobject) anchor() *subobject {
	for s.parent != nil {
		s = s.parent
	}
	return s
}

// graph lists s and its bases in inheritance graph order.
func (s *subobject) graph() []*subobject { return s.appendGraph(nil, map[*subobject]bool{}) }

func (s *subobject) appendGraph(list []*subobject, seen map[*subobject]bool) []*subobject {
	list = append(list, s)
	for _, inner := range s.bases {
		if seen[inner] {
			continue
		}
		if inner.virtual {
			seen[inner] = true
		}
		list = inner.appendGraph(list, seen)
	}
	return list
}

func (h *hierarchy) follow(path []*model.Base) *subobject {
	s := h.root
	for _, base := range path {
		if base.Virtual {
			s = h.virtuals[base.Class]
		} else {
			s = s.bases[base.Index]
		}
	}
	return s
}

// pathTo is the inverse of follow. Only its first step can be virtual.
func (h *hierarchy) pathTo(s *subobject) []*model.Base {
	var path []*model.Base
	for ; s.parent != nil; s = s.parent {
		path = append(path, s.via)
	}
	for _, base := range h.root.class.VirtualBases {
		if s.virtual && base.Class == s.class {
			path = append(path, base)
		}
	}
	slices.Reverse(path)
	return path
}
