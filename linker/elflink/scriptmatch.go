package elflink

import (
	"slices"

	"gob/linker/elf"
	"gob/linker/options"
	"gob/linker/script"
)

// rule is a description of input sections. A section belongs to the first rule that matches it.
type rule struct {
	*script.InputSections
	statement *statement
	items     []item
}

// match is a rule, and which of its patterns applies. The rule of an orphan is nil.
type match struct {
	rule    *rule
	pattern *script.SectionPattern
}

func (m match) discards() bool { return m.rule != nil && m.rule.statement.Name == script.Discard }

func excludes(patterns []script.FilePattern, f *objectFile) bool {
	for i := range patterns {
		if patterns[i].Excludes(f.scriptPath, f.scriptMember) {
			return true
		}
	}
	return false
}

func (r *rule) takesFile(f *objectFile) bool {
	return r.Files.Matches(f.scriptPath, f.scriptMember) && !excludes(r.Except, f)
}

// patternFor takes a section of a file that the rule takes, and returns nil if the rule passes over it.
func (r *rule) patternFor(f *objectFile, name string, flags elf.SectionFlags) *script.SectionPattern {
	if uint64(flags)&r.WithFlags != r.WithFlags || uint64(flags)&r.WithoutAny != 0 {
		return nil
	}
	for i := range r.Sections {
		pattern := &r.Sections[i]
		if pattern.Matches(name) && !excludes(pattern.Except, f) {
			return pattern
		}
	}
	return nil
}

func (sr *scriptRunner) rulesFor(f *objectFile) []*rule {
	return slices.DeleteFunc(slices.Clone(sr.rules), func(r *rule) bool { return !r.takesFile(f) })
}

// firstMatch takes the rules for the file. Names after the first are other names of a table. They count only for a
// pattern that starts as they do, so that *(*.data) does not take the dynamic relocations for .rela.data.
func firstMatch(rules []*rule, f *objectFile, flags elf.SectionFlags, names ...string) match {
	for _, r := range rules {
		for i, name := range names {
			pattern := r.patternFor(f, name, flags)
			if pattern != nil && (i == 0 || pattern.Text[0] == name[0]) {
				return match{r, pattern}
			}
		}
	}
	return match{}
}

// matchSections finds every input section's rule, and drops those that the script discards.
func (sr *scriptRunner) matchSections() {
	for _, st := range sr.statements {
		var rules []*rule
		for _, command := range st.Commands {
			described, ok := command.(*script.InputSections)
			if ok {
				rules = append(rules, &rule{InputSections: described, statement: st})
			}
		}
		st.isExcluded = st.Constraint != script.Always &&
			sr.takesWritable(rules) != (st.Constraint == script.OnlyIfWritable)
		if !st.isExcluded {
			sr.rules = append(sr.rules, rules...)
		}
	}
	// What INSERT adds has the first pick.
	rank := func(r *rule) int {
		return min(slices.Index(sr.inputs.inserted, script.Command(r.statement.OutputSection)), 0)
	}
	slices.SortStableFunc(sr.rules, func(a, b *rule) int { return rank(b) - rank(a) })
	sr.matches = map[*objectFile][]match{}
	for _, f := range sr.inputs.objects {
		sr.matches[f] = make([]match, len(f.sections))
	}
	sr.inputs.eachObject(sr.matchFile)
	sr.symbols.noteDiscarded()
}

func (sr *scriptRunner) takesWritable(rules []*rule) bool {
	for _, f := range sr.inputs.objects {
		own := slices.DeleteFunc(slices.Clone(rules), func(r *rule) bool { return !r.takesFile(f) })
		for i := range f.Sections {
			h := &f.Sections[i]
			if f.sections[i].live() && h.Flags&elf.Write != 0 && firstMatch(own, f, h.Flags, f.Name(h)).rule != nil {
				return true
			}
		}
	}
	return false
}

func (sr *scriptRunner) matchFile(f *objectFile) {
	rules, matches := sr.rulesFor(f), sr.matches[f]
	keeping := slices.DeleteFunc(slices.Clone(rules), func(r *rule) bool { return !r.Keep || !sr.GCSections })
	for i := range uint32(len(f.sections)) {
		ref := sectionRef{f, i}
		if !ref.state().live() {
			continue
		}
		name, flags := ref.name(), ref.header().Flags
		m := firstMatch(rules, f, flags, name)
		switch {
		case m.discards(), m.rule == nil && sr.Orphans == options.DiscardOrphans:
			ref.state().fate = dropped
			continue
		case sr.Kind == options.Relocatable && flags&elf.InGroup != 0:
			continue // a later link may yet drop it
		}
		matches[i] = m
		ref.state().isKept = firstMatch(keeping, f, flags, name).rule != nil
		isArray := m.rule != nil && slices.Contains([]string{".init_array", ".fini_array"}, m.rule.statement.Name)
		if !isArray && sr.Kind != options.Relocatable && flags&(elf.Alloc|elf.Exec) == elf.Alloc &&
			f.isOldInitList(i) {
			f.reverseEntries(i) // back again, since it stays an old list
		}
	}
}
