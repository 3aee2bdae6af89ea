package graph

import (
	"testing"

	"gob/graph/inputs"
	"gob/graph/internal/flat"
)

// FuzzSharedRecord uses a record from the shared cache as download does.
func FuzzSharedRecord(f *testing.F) {
	facts := []*inputs.Fact{
		{Kind: inputs.Content, Name: "a.c"}, {Kind: inputs.Listing, Name: "."}, {Kind: inputs.Env, Name: "PATH"},
	}
	seed := flat.Join(encodeEntry(entryHead{}, []use{0, 3, 4}, make([]blob, 1),
		[]Output{{Path: "a.o"}}, []byte("log")), encodeTable(facts))
	e, _ := decodeRecord(seed)
	if e == nil {
		f.Fatal("a sound record is refused")
	}
	f.Add(seed)
	f.Fuzz(func(t *testing.T, record []byte) {
		e, table := decodeRecord(record)
		if e == nil {
			return
		}
		recorder := inputs.NewLayer("", nil).NewRecorder(nil, false)
		for _, u := range e.uses {
			fact := table.now(u.row(), recorder)
			if fact.Name != table.name(u.row()) {
				t.Fatalf("row %d gives the fact %q", u.row(), fact.Name)
			}
		}
		e.outputs()
	})
}
