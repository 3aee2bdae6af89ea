package importer

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"gob/config"
	"gob/config/scaffold"
)

// A block is a part of the Build.hcl, before it is laid out.
type block struct {
	header, label string
	attributes    []*attribute
	blocks        []*block
}

// An attribute's elements are HCL text: expressions, or the entries of a map of defines.
type attribute struct {
	name     string
	elements []string
	// isList keeps the brackets around a single element.
	isList, isMap bool
}

const localPrefix = "local."

// set adds an attribute that takes one value or several, unless there is none.
func (b *block) set(name string, elements ...string) {
	if len(elements) > 0 {
		b.attributes = append(b.attributes, &attribute{name: name, elements: elements})
	}
}

func (b *block) list(name string, elements []string) {
	if len(elements) > 0 {
		b.attributes = append(b.attributes, &attribute{name, elements, true, name == "defines"})
	}
}

func (b *block) String() string {
	var text strings.Builder
	text.WriteString(b.header + " {\n")
	for _, a := range b.attributes {
		text.WriteString(a.name + " = " + a.value() + "\n")
	}
	for _, inner := range b.blocks {
		text.WriteString("\n" + inner.String())
	}
	return text.String() + "}\n"
}

func (a *attribute) value() string {
	isLocal := func(element string) bool { return strings.HasPrefix(element, localPrefix) }
	elements := a.elements
	if a.isMap {
		elements = slices.DeleteFunc(slices.Clone(a.elements), func(element string) bool { return !isLocal(element) })
		entries := slices.DeleteFunc(slices.Clone(a.elements), isLocal)
		if len(strings.Join(entries, ", ")) > 80 {
			elements = append(elements, "{\n"+strings.Join(entries, "\n")+"\n}")
		} else if len(entries) > 0 {
			elements = append(elements, "{ "+strings.Join(entries, ", ")+" }")
		}
	}
	switch {
	case len(elements) == 1 && (a.isMap || !a.isList || isLocal(elements[0])):
		return elements[0]
	case a.isMap:
		return "[" + strings.Join(elements, ", ") + "]"
	}
	return scaffold.Tuple(elements)
}

// worthALocal is the length of text from which a name reads better than a repetition.
const worthALocal = 60

// hoistLocals names the long stretches that several lists have in common, and returns the locals block.
// A stretch is a run of elements that all occur in the very same lists.
//
// The stretches are found by partition refinement: all elements start in one class, and each list splits every class
// into those that it holds and the rest. That takes one pass, where comparing lists in pairs would take their square.
func hoistLocals(blocks []*block) *block {
	type use struct {
		*attribute
		owner string
	}
	var uses []use
	for _, outer := range blocks {
		for _, b := range append([]*block{outer}, outer.blocks...) {
			for _, a := range b.attributes {
				if a.isList && a.name != "deps" {
					uses = append(uses, use{a, b.label})
				}
			}
		}
	}
	// Elements share a class as long as no list has one without the other.
	class, classes := map[[2]string]int{}, 0
	for _, u := range uses {
		refined := map[int]int{}
		for _, element := range config.Unique(u.elements) {
			old := class[[2]string{u.name, element}]
			if refined[old] == 0 {
				classes++
				refined[old] = classes
			}
			class[[2]string{u.name, element}] = refined[old]
		}
	}
	stretches := config.Mapped(uses, func(u use) (runs [][]string) {
		for i, element := range u.elements {
			if i == 0 || class[[2]string{u.name, element}] != class[[2]string{u.name, u.elements[i-1]}] {
				runs = append(runs, nil)
			}
			runs[len(runs)-1] = append(runs[len(runs)-1], element)
		}
		return runs
	})
	key := func(u use, run []string) [2]string { return [2]string{u.name, strings.Join(run, ", ")} }
	count := map[[2]string]int{}
	for i, u := range uses {
		for _, run := range stretches[i] {
			count[key(u, run)]++
		}
	}
	locals := &block{header: "locals"}
	names := map[[2]string]string{}
	taken := map[string]int{}
	unfit := regexp.MustCompile(`^\d+|\W+`)
	for i, u := range uses {
		u.elements = nil
		for _, run := range stretches[i] {
			k := key(u, run)
			if count[k] < 2 || len(k[1]) < worthALocal {
				u.elements = append(u.elements, run...)
				continue
			}
			if names[k] == "" {
				name := unfit.ReplaceAllString(u.owner, "_") + "_" + u.name
				taken[name]++
				if taken[name] > 1 {
					name = fmt.Sprint(name, taken[name])
				}
				names[k] = name
				locals.attributes = append(locals.attributes, &attribute{name, run, true, u.isMap})
			}
			u.elements = append(u.elements, localPrefix+names[k])
		}
	}
	return locals
}
