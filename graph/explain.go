package graph

import (
	"fmt"
	"slices"
	"strings"

	"gob/graph/cache"
	"gob/graph/digest"
	"gob/graph/inputs"
)

// explain says how an action that has to run differs from its last result in this output folder.
func (b *Build) explain(a *Action, head entryHead, recorder *inputs.Recorder) string {
	const gone = "its last result is no longer in the cache"
	last := b.state.history[a.id]
	switch {
	case a.Uncached:
		return "it runs every time"
	case last == nil:
		return "it has not been built here before"
	case last.Tool != b.tool:
		return "gob itself changed"
	}
	e := b.lastEntry(last)
	if e == nil {
		return gone
	}
	if e.Words != head.Words {
		old, ok := e.tier.store.Get(cache.TextKey(e.Words))
		if !ok {
			return "settings changed"
		}
		words := b.options.Secrets.Hide(string(joinWords(a.Key)))
		if words == string(old) {
			return "a hidden value in its settings changed"
		}
		return explainWords(splitWords(string(old)), splitWords(words))
	}
	if e.Depends != head.Depends {
		var names []string
		for _, dep := range a.Deps {
			if dep.changed {
				names = append(names, dep.Name)
			}
		}
		if len(names) == 0 {
			return "the steps that it depends on changed"
		}
		return "new output from " + abridge(names)
	}
	table := e.table()
	if table != nil {
		row := b.firstChange(e, table, recorder)
		if row >= 0 {
			return explainFact(table.rows[row].Digest, table.now(row, recorder))
		}
	}
	if a.Local && e.Key != head.Key {
		return "its last result is another checkout's"
	}
	return gone
}

func splitWords(text string) []string {
	words := strings.Split(text, "\x00")
	return words[:len(words)-1]
}

func explainWords(old, new []string) string {
	var parts []string
	added := without(new, old)
	if len(added) > 0 {
		parts = append(parts, "added "+abridge(added))
	}
	removed := without(old, new)
	if len(removed) > 0 {
		parts = append(parts, "removed "+abridge(removed))
	}
	if len(parts) > 0 {
		return "settings changed: " + strings.Join(parts, "; ")
	}
	first := 0
	for first < len(new)-1 && old[first] == new[first] {
		first++
	}
	return fmt.Sprintf("settings changed: %s now comes before %s", new[first], old[first])
}

// without removes from words one occurrence of each of others.
func without(words, others []string) []string {
	counts := map[string]int{}
	for _, word := range others {
		counts[word]++
	}
	return slices.DeleteFunc(slices.Clone(words), func(word string) bool {
		counts[word]--
		return counts[word] >= 0
	})
}

func abridge(items []string) string {
	const shown = 4
	if len(items) > shown {
		return fmt.Sprintf("%s and %d more", strings.Join(items[:shown], ", "), len(items)-shown)
	}
	return strings.Join(items, ", ")
}

func explainFact(then digest.Digest, now *inputs.Fact) string {
	switch {
	case now.Kind == inputs.Env:
		return "the environment variable " + now.Name + " changed"
	case then == digest.Digest{}:
		return now.Name + " now exists"
	case now.Digest == digest.Digest{}:
		return now.Name + " is gone"
	case now.Kind == inputs.Listing:
		return "the files in " + now.Name + " changed"
	}
	return now.Name + " changed"
}
