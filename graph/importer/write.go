package importer

import (
	"fmt"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/hashicorp/hcl/v2/hclsyntax"

	"gob/compiler/gccflags"
	"gob/config"
	"gob/config/scaffold"
)

// A level holds the compile settings of a source, or those that several share. Lists hold HCL text.
type level struct {
	// std is C's and C++'s. anyStd stands for a language that none of the sources is in.
	std                              [2]string
	includes, forced, flags, defines []string
}

const anyStd = "any"

func levelOf(u *unit) level {
	s := u.settings
	l := level{
		std: [2]string{anyStd, anyStd}, includes: quoted(s.Includes), forced: quoted(s.ForcedIncludes),
		flags: flagElements(s.Flags),
	}
	switch config.LanguageOf(u.source) {
	case config.C:
		l.std[0] = s.Std
	case config.CPlusPlus:
		l.std[1] = s.CXXStd
	}
	for _, d := range s.Defines {
		if d.Forbidden {
			l.flags = append(l.flags, config.QuoteHCL("-U"+d.Name))
		} else {
			l.defines = append(l.defines, defineEntry(d))
		}
	}
	return l
}

func quoted(texts []string) []string { return config.Mapped(texts, config.QuoteHCL) }

// flagElements keeps each flag together with its value.
func flagElements(flags []string) []string {
	return config.Mapped(gccflags.Group(flags), func(words []string) string {
		return strings.Join(quoted(words), ", ")
	})
}

func defineEntry(d config.Define) string {
	key, value := d.Name, config.QuoteHCL(d.Value)
	if !hclsyntax.ValidIdentifier(key) || key == "for" {
		key = config.QuoteHCL(key)
	}
	number, err := strconv.Atoi(d.Value)
	if err == nil && strconv.Itoa(number) == d.Value {
		value = d.Value
	} else {
		text, err := strconv.Unquote(d.Value)
		if err == nil && config.QuoteC(text) == d.Value {
			value = "quote(" + config.QuoteHCL(text) + ")"
		}
	}
	return key + " = " + value
}

// common returns what levels share. Order matters in lists, so those share only a prefix.
func common(levels []level) level {
	shared := levels[0]
	for _, l := range levels[1:] {
		for i, std := range l.std {
			if shared.std[i] == anyStd {
				shared.std[i] = std
			} else if std != anyStd && std != shared.std[i] {
				shared.std[i] = ""
			}
		}
		shared.includes = prefix(shared.includes, l.includes)
		shared.forced = prefix(shared.forced, l.forced)
		shared.flags = prefix(shared.flags, l.flags)
		shared.defines = without(shared.defines, without(shared.defines, l.defines))
	}
	return shared
}

func prefix(a, b []string) []string {
	n := 0
	for n < len(a) && n < len(b) && a[n] == b[n] {
		n++
	}
	return a[:n]
}

func without(list, removed []string) []string {
	gone := make(map[string]bool, len(removed))
	for _, element := range removed {
		gone[element] = true
	}
	return slices.DeleteFunc(slices.Clone(list), func(element string) bool { return gone[element] })
}

// addSettings adds what l has beyond the level around it.
func (b *block) addSettings(l, outer level) {
	var standards []string
	for i, std := range l.std {
		if std != outer.std[i] && std != anyStd {
			standards = append(standards, config.QuoteHCL(std))
		}
	}
	b.set("std", standards...)
	b.list("includes", l.includes[len(outer.includes):])
	b.list("force_includes", l.forced[len(outer.forced):])
	b.list("flags", l.flags[len(outer.flags):])
	b.list("defines", without(l.defines, outer.defines))
}

// write puts each setting at the widest level at which it holds: the project, a target, or some files.
func (t *translation) write(targets []*target) string {
	levels := config.Mapped(targets, func(made *target) []level { return config.Mapped(made.units, levelOf) })
	shared := common(slices.Concat(levels...))
	name := scaffold.Label(path.Base(t.root))
	project := &block{header: "project " + config.QuoteHCL(name), label: name}
	project.addSettings(shared, level{})
	libs := sameInLinks(targets, func(made *target) *[]string {
		return &made.libs
	})
	linkFlags := sameInLinks(targets, func(made *target) *[]string { return &made.linkFlags })
	project.list("libs", quoted(libs))
	project.list("link_flags", flagElements(linkFlags))

	blocks := []*block{project}
	root := &scaffold.Folder{Path: t.root}
	for i, made := range targets {
		blocks = append(blocks, made.block(root.Patterns, levels[i], shared))
	}
	locals := hoistLocals(blocks)
	if len(locals.attributes) > 0 {
		blocks = slices.Insert(blocks, 1, locals)
	}
	var text strings.Builder
	if len(t.notes) > 0 {
		text.WriteString("# gob import could not translate everything:\n")
	}
	for _, note := range t.notes {
		fmt.Fprintf(&text, "# - %s\n", strings.NewReplacer("\n", " ", "\r", " ").Replace(note))
	}
	text.WriteString(strings.Join(config.Mapped(blocks, (*block).String), "\n"))
	return text.String()
}

// sameInLinks takes a list out of the targets that are linked, if there are several and all have the same.
func sameInLinks(targets []*target, list func(*target) *[]string) []string {
	links := slices.DeleteFunc(slices.Clone(targets), func(made *target) bool { return made.forms == config.Static })
	if len(links) < 2 || slices.ContainsFunc(links, func(made *target) bool {
		return !slices.Equal(*list(made), *list(links[0]))
	}) {
		return nil
	}
	same := *list(links[0])
	for _, made := range links {
		*list(made) = nil
	}
	return same
}

// A shortener turns a list of files into the elements of sources and exclude.
type shortener func(files []string) (sources, exclude []string)

func (made *target) block(shorten shortener, levels []level, project level) *block {
	b := &block{header: string(made.kind) + " " + config.QuoteHCL(made.label), label: made.label}
	text := func(name, value string) {
		if value != "" {
			b.set(name, config.QuoteHCL(value))
		}
	}
	b.set("kind", map[config.Linkage][]string{
		config.Shared: {`"shared"`}, config.Module: {`"module"`},
		config.Static | config.Shared: {`"static"`, `"shared"`},
	}[made.forms]...)
	if made.forms&config.Shared != 0 {
		_, version, _ := strings.Cut(path.Base(made.file), hostFiles().Shared.Suffix+".")
		_, soversion, _ := strings.Cut(made.soname, hostFiles().Shared.Suffix+".")
		major, _, _ := strings.Cut(version, ".")
		text("version", version)
		if soversion != major {
			text("soversion", soversion)
		}
	}
	text("version_script", made.versionScript)
	if made.static && made.kind == config.Executable {
		text("link", "static")
	}
	sources, exclude := shorten(made.sources())
	b.list("sources", quoted(append(sources, config.Unique(made.objects)...)))
	b.list("exclude", quoted(exclude))
	if len(levels) > 0 {
		own := common(levels)
		b.addSettings(own, project)
		b.addFiles(made.sources(), levels, own)
	}
	b.list("deps", config.Unique(config.Mapped(made.deps, func(dep *target) string {
		if dep.mergedInto != nil {
			return scaffold.Reference("library", dep.mergedInto.label) + ".static"
		}
		return scaffold.Reference("library", dep.label)
	})))
	b.list("libs", quoted(made.libs))
	b.list("link_flags", flagElements(made.linkFlags))
	if made.exportsAll && made.kind == config.Executable {
		b.set("export_dynamic", "true")
	}
	if made.whole {
		b.set("whole_archive", "true")
	}
	return b
}

// addFiles adds a files block for each group of sources that has the same further settings.
func (b *block) addFiles(sources []string, levels []level, own level) {
	groups := map[string]*block{}
	members := map[*block][]string{}
	inFamily := map[string]int{}
	family := func(source string) string {
		return config.Join(config.EscapePattern(path.Dir(source)), "*"+path.Ext(source))
	}
	for i, source := range sources {
		inFamily[family(source)]++
		files := &block{label: strings.TrimSuffix(path.Base(source), path.Ext(source))}
		files.addSettings(levels[i], own)
		if len(files.attributes) == 0 {
			continue
		}
		key := files.String()
		if groups[key] == nil {
			groups[key] = files
			b.blocks = append(b.blocks, files)
		}
		members[groups[key]] = append(members[groups[key]], source)
	}
	for files, sources := range members {
		inGroup := map[string]int{}
		for _, source := range sources {
			inGroup[family(source)]++
		}
		labels := config.Mapped(sources, func(source string) string {
			n := inGroup[family(source)]
			if n > 1 && n == inFamily[family(source)] {
				return family(source)
			}
			return config.EscapePattern(source)
		})
		files.header = "files " + strings.Join(quoted(config.Unique(labels)), " ")
	}
}
