package program

import (
	"slices"
	"strings"
)

// nameID stands for the name of a symbol or a group, so that resolving names takes no hashing. Zero is the empty name.
type nameID int32

// nameTable gives out nameIDs. It only grows, so a module that has been entered once need not be again.
type nameTable struct {
	ids map[string]nameID
	// outlives says that the table is kept for longer than the modules, whose memory it must not hold on to.
	outlives bool
}

// symbolNames are those of one symbol.
type symbolNames struct{ name, group nameID }

func (t *nameTable) intern(name string) nameID {
	if name == "" {
		return 0
	}
	id, known := t.ids[name]
	if known {
		return id
	}
	if t.outlives {
		name = strings.Clone(name)
	}
	id = nameID(len(t.ids) + 1)
	t.ids[name] = id
	return id
}

// enter gives the names of each of a module's symbols.
func (t *nameTable) enter(m *Module) []symbolNames {
	names := make([]symbolNames, len(m.Unit.Symbols))
	for i := range names {
		s := &m.Unit.Symbols[i]
		names[i].name = t.intern(s.Name)
		names[i].group = names[i].name
		if s.Group != s.Name {
			names[i].group = t.intern(s.Group)
		}
	}
	return names
}

// count is one more than the largest nameID.
func (t *nameTable) count() int { return len(t.ids) + 1 }

// newIndex makes a table of entities by nameID, which has noEntity throughout.
func (t *nameTable) newIndex() []entityID { return slices.Repeat([]entityID{noEntity}, t.count()) }

// numbering counts entities in the order in which they come up.
type numbering struct {
	entities []entityID
	numbers  []int32 // by entity, one more than its number
}

// reset empties the numbering, for a run that has count entities.
func (n *numbering) reset(count int) {
	for _, id := range n.entities {
		n.numbers[id] = 0
	}
	n.entities = n.entities[:0]
	if len(n.numbers) < count {
		n.numbers = make([]int32, count+count/8)
	}
}

func (n *numbering) number(id entityID) (number int, isNew bool) {
	isNew = n.numbers[id] == 0
	if isNew {
		n.entities = append(n.entities, id)
		n.numbers[id] = int32(len(n.entities))
	}
	return int(n.numbers[id]) - 1, isNew
}
