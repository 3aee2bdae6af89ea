package graph

import (
	"context"
	"errors"
	"path/filepath"
	"strings"
	"time"

	"gob/graph/digest"
	"gob/graph/inputs"
	"gob/graph/internal/flat"
	"gob/graph/remote"
)

// In the shared cache a result is a record, followed by the outputs. The record is an entry with a fact table of its
// own. As in the local cache it has two keys: one that the action's source decides, and one that all its inputs do.

func remoteAction(a *Action, key digest.Digest) remote.Action {
	return remote.Action{Arguments: append([]string{a.Name}, a.Key...), Salt: key.Append(nil)}
}

func sourceKey(t *Task, key digest.Digest) digest.Digest {
	if t.action.Source == "" {
		return key
	}
	return key.Then(t.Current(inputs.Content, t.action.Source).Digest)
}

// upload offers to the shared cache what an action has just made.
func (b *Build) upload(t *Task, head entryHead) {
	var facts []*inputs.Fact
	var uses []use
	rows, exact := map[*inputs.Fact]int{}, head.Key
	for _, u := range t.Uses() {
		row, seen := rows[u.Fact]
		if !seen {
			row = len(facts)
			rows[u.Fact] = len(facts)
			exact = exact.Plus(u.Identity())
			facts = append(facts, u.Fact)
			uses = append(uses, use(row<<1|1))
		}
		if !u.Loose {
			uses[row] &^= 1
		}
	}
	a := t.action
	record := flat.Join(encodeEntry(head, uses, a.blobs, a.outputs, t.log), encodeTable(facts))
	contents := [][]byte{remote.Deflate(record)}
	for _, output := range a.outputs {
		contents = append(contents, output.Data)
	}
	b.remote.Upload(contents, remoteAction(a, exact), remoteAction(a, sourceKey(t, head.Key)))
}

// A download is a result from the shared cache. Its task is as if the action had run.
type download struct {
	task    *Task
	outputs []Output
	took    time.Duration
}

// download returns the result for an action's key, or nil.
func (b *Build) download(ctx context.Context, t *Task, actionKey digest.Digest) *download {
	key := sourceKey(t, actionKey)
	for range 2 {
		blobs := b.remote.Find(ctx, remoteAction(t.action, key))
		e, table := b.fetchRecord(ctx, blobs, actionKey)
		if e == nil {
			return nil
		}
		holds := true
		key = actionKey
		for _, u := range e.uses {
			now := table.now(u.row(), t.Recorder)
			same := now.Digest == table.rows[u.row()].Digest
			if !same && mayBeSecret(now) {
				return nil
			}
			key, holds = key.Plus(now.Identity()), holds && same
		}
		if !holds {
			continue
		}
		contents, ok := b.remote.Fetch(ctx, blobs[1:]...)
		if !ok {
			return nil
		}
		outputs := e.outputs()
		for i := range outputs {
			outputs[i].Data = contents[i]
			if digest.Of(contents[i]) != e.blobs[i].Digest {
				b.remote.Fail(errForeignResult)
				return nil
			}
		}
		for _, u := range e.uses {
			t.Record(table.now(u.row(), t.Recorder), u.loose())
		}
		t.log = e.log
		return &download{t, outputs, e.Took}
	}
	return nil
}

// mayBeSecret reports whether a fact's value must stay out of a request's key. The server chooses the facts, and could
// find a short secret from its hash.
func mayBeSecret(f *inputs.Fact) bool {
	path := filepath.Clean(f.Name)
	return f.Kind == inputs.Env || strings.Contains("/"+path, "/.") ||
		!filepath.IsLocal(path) && !strings.HasPrefix(path, "/usr/")
}

var errForeignResult = errors.New("it sent a result that is not the one asked for")

func (b *Build) fetchRecord(ctx context.Context, blobs []remote.Blob, key digest.Digest) (*entry, *factTable) {
	if blobs == nil {
		return nil, nil
	}
	record, ok := b.remote.Fetch(ctx, blobs[0])
	if !ok {
		return nil, nil
	}
	e, table := decodeRecord(remote.Inflate(record[0]))
	if e == nil || e.Key != key || len(e.blobs) != len(blobs)-1 {
		b.remote.Fail(errForeignResult)
		return nil, nil
	}
	return e, table
}

// decodeRecord gives nil for a malformed record.
func decodeRecord(record []byte) (*entry, *factTable) {
	var entryBytes, tableBytes []byte
	flat.Split(record, &entryBytes, &tableBytes)
	e := decodeEntry(entryBytes)
	table := decodeTable(tableBytes)
	ok := e != nil && table != nil && len(e.uses) == len(table.rows)
	for i := 0; ok && i < len(e.uses); i++ {
		ok = e.uses[i].row() == i
	}
	if !ok {
		return nil, nil
	}
	return e, table
}
