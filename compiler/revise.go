package compiler

import (
	"bytes"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"unsafe"

	"gob/compiler/dwarf"
	"gob/compiler/preprocessor"
	"gob/compiler/token"
	"gob/linker/elf"
)

// Earlier is what became of a unit before some of its headers were edited. It had no diagnostics.
type Earlier struct {
	Output  []byte // the Object, or the Module
	Summary []byte
	// Texts holds the files that have changed since, as they were. The unit's own source is not among them.
	Texts map[string][]byte
	// OldText gives one of those by any path that the unit may read it by, and nil for another file.
	OldText func(path string) []byte
}

// Edits lets the units of one build share what they find out about edited headers. Those that share an *Options must
// see the same files, and the same text must be the same slice. The zero value is ready, and safe for concurrent use.
type Edits struct {
	mutex   sync.Mutex
	effects map[effectKey]*sharedEffect
}

type effectKey struct {
	options *Options
	prefix  uint64
	texts   string
}

type sharedEffect struct {
	once sync.Once
	effect
	// These have, by path, one of names that the file spells, or ""; and one of the fringe's identifiers.
	spelled, spelledFringe sync.Map
}

// Revised is what Revise gives in place of an Earlier's Output and Summary.
type Revised struct{ Output, Summary []byte }

// revision is one call of Revise.
type revision struct {
	Request
	*Earlier
	session *Session
	edits   *Edits
	summary *summary
}

// Revise gives the output that Compile would give, and that without any diagnostic, if it can tell that the edits do
// not matter to the unit. Otherwise its error says why the unit must be compiled. The session must share its work on
// headers.
//
// It compares the unit's preamble before and after, as far as the last inclusion of an edited file: see package edit.
// That gives some names, which the rest of the unit must not mention. Most units start alike, so most comparisons
// have been made already, and a unit costs a look at its summary.
func (s *Session) Revise(request Request, earlier *Earlier, edits *Edits) (Revised, error) {
	r := &revision{Request: request, Earlier: earlier, session: s, edits: edits}
	r.summary = decodeSummary(earlier.Summary)
	if r.summary == nil {
		return Revised{}, errors.New("its summary is damaged")
	}
	if earlier.OldText(request.Path) != nil {
		return Revised{}, errors.New("that is its source")
	}
	e, err := r.findEffect()
	if err != nil {
		return Revised{}, err
	}
	output, err := r.moveLines(e)
	return Revised{output, r.summary.encode()}, err
}

// findEffect gives that of a preamble after which the edits are known not to matter.
func (r *revision) findEffect() (*effect, error) {
	if r.summary.isOutdated {
		return r.wholeEffect()
	}
	first := min(preprocessor.FirstCut, len(r.summary.Cuts)-1)
	last := first
	for _, file := range r.summary.Files {
		if r.OldText(file.Path) != nil {
			first, last = max(first, file.First), max(last, file.Last)
		}
	}
	// More units share the first inclusion, and it is enough to find most of those that must be compiled.
	e, err := r.effectAt(first)
	if err == nil && e.fringe != nil && r.onlyRepeatsFringes(e, first) {
		for i, file := range r.summary.Files {
			if r.OldText(file.Path) != nil {
				r.summary.Files[i].Last = file.Named
			}
		}
		return &e.effect, r.checkLaterFiles(e.names, &e.spelled, first)
	}
	if err == nil && last > first {
		e, err = r.effectAt(last)
	}
	if err != nil {
		return nil, err
	}
	if e.contained {
		err = r.checkLaterFiles(e.names, &e.spelled, last)
		// Going through all of a C source's headers twice would take about as long as compiling it.
		if err == nil || !r.isCXX() {
			return &e.effect, err
		}
	}
	return r.wholeEffect()
}

// wholeEffect compares all that the unit includes, for itself alone.
func (r *revision) wholeEffect() (*effect, error) {
	// A small C source takes less time than its headers do.
	const smallObject = 64 << 10
	if !r.isCXX() && len(r.Output) < smallObject {
		return nil, errors.New("the inclusion of its headers changed")
	}
	whole := len(r.summary.Cuts) - 1
	if r.isLong(whole) {
		return nil, errLong
	}
	own := r.session.compare(r.Request, r.OldText, r.summary.Cuts[whole])
	r.summary.isOutdated = r.summary.isOutdated || !own.contained
	return &own, r.check(&own)
}

// onlyRepeatsFringes reports whether a comparison that had the edited files' fringes once more can stand for all their
// inclusions after its cut.
func (r *revision) onlyRepeatsFringes(e *sharedEffect, cut int) bool {
	repeats := false
	for _, file := range r.summary.Files {
		if file.Named > cut && r.OldText(file.Path) != nil {
			if file.Settled > cut {
				return false
			}
			repeats = true
		}
	}
	return !repeats || !slices.ContainsFunc(e.fringe.identifiers, r.summary.Mentions) &&
		!slices.ContainsFunc(e.fringe.keywords, r.summary.DefinesKeyword) &&
		r.checkLaterFiles(e.fringe.identifiers, &e.spelledFringe, cut) == nil
}

func (r *revision) isCXX() bool { return r.Options.Dialect.Language == token.CPlusPlus }

var errLong = errors.New("it includes headers far into its own text")

// isLong is true where reading a preamble twice would be no quicker than compiling the unit.
func (r *revision) isLong(cut int) bool {
	const longPreamble = 32 << 10
	return !r.isCXX() && r.summary.Cuts[cut].Offset > longPreamble
}

// effectAt compares a preamble unless another unit has, and checks the main file against the outcome.
func (r *revision) effectAt(cut int) (*sharedEffect, error) {
	var texts strings.Builder
	for _, path := range slices.Sorted(maps.Keys(r.Texts)) {
		fmt.Fprintf(&texts, "%q%p", path, unsafe.SliceData(r.Texts[path]))
	}
	if r.isLong(cut) {
		return nil, errLong
	}
	e := r.edits.effect(effectKey{r.Options, r.summary.Cuts[cut].Prefix, texts.String()})
	e.once.Do(func() { e.effect = r.session.compare(r.Request, r.OldText, r.summary.Cuts[cut]) })
	return e, r.check(&e.effect)
}

func (e *Edits) effect(key effectKey) *sharedEffect {
	if key.prefix == 0 {
		return new(sharedEffect)
	}
	e.mutex.Lock()
	defer e.mutex.Unlock()
	if e.effects == nil {
		e.effects = map[effectKey]*sharedEffect{}
	}
	if e.effects[key] == nil {
		e.effects[key] = new(sharedEffect)
	}
	return e.effects[key]
}

func (r *revision) check(e *effect) error {
	used := slices.IndexFunc(e.names, r.summary.Mentions)
	if used >= 0 {
		return fmt.Errorf("it uses '%s'", e.names[used])
	}
	return e.err
}

// checkLaterFiles looks through the files, other than edited ones, that the unit reads after a cut.
func (r *revision) checkLaterFiles(names []string, spelled *sync.Map, cut int) error {
	for _, file := range r.summary.Files {
		if file.Last <= cut || r.OldText(file.Path) != nil {
			continue
		}
		name, known := spelled.Load(file.Path)
		if !known {
			found, err := r.session.Preprocessor.Spells(file, names, &r.Options.Options, r.Files)
			if err != nil {
				return err
			}
			name, _ = spelled.LoadOrStore(file.Path, found)
		}
		if name != "" {
			return fmt.Errorf("%s uses '%s'", file.Path, name)
		}
	}
	return nil
}

// moveLines gives the earlier output, with the lines that it has in the edited files brought up to date.
func (r *revision) moveLines(e *effect) ([]byte, error) {
	for name, text := range r.Texts {
		isSame := func(path string) bool { return unsafe.SliceData(r.OldText(path)) == unsafe.SliceData(text) }
		if !slices.ContainsFunc(e.edited, isSame) {
			return nil, fmt.Errorf("%s is not one of its headers", name)
		}
	}
	written := map[string]string{} // by the path that the output shows
	var shown []string
	for _, path := range e.edited {
		// Lines are followed only where they are the file's own.
		if r.summary.Mentions(path) || r.isShownTwice(path, e) {
			return nil, fmt.Errorf("the lines of %s are renamed", path)
		}
		name := r.Options.debugPath(path)
		if e.lines.HaveMoved(path) && bytes.Contains(r.Output, []byte(name)) {
			written[name] = path
			shown = append(shown, name)
		}
	}
	follow := func(path string, line int) int {
		if !e.lines.HaveMoved(path) {
			return line
		}
		return e.lines.Follow(path, line)
	}
	hasMoved := func(use lineUse) bool { return follow(use.path, use.line) != use.line }
	if shown == nil && !slices.ContainsFunc(r.summary.lineUses, hasMoved) {
		return r.Output, nil
	}
	output := bytes.Clone(r.Output)
	err := r.summary.renumber(output, r.Options.Target.Arch, follow)
	if err != nil || shown == nil {
		return output, err
	}
	sections, ok := debugSections(output)
	move := func(name string, line int) int { return follow(written[name], line) }
	if !ok || !sections.MoveLines(shown, move) {
		return nil, fmt.Errorf("its code from %s is on other lines", written[shown[0]])
	}
	return output, nil
}

// isShownTwice reports whether debug information gives another of the unit's files the same path.
func (r *revision) isShownTwice(path string, e *effect) bool {
	shown := r.Options.debugPath(path)
	collides := func(other string) bool { return other != path && r.Options.debugPath(other) == shown }
	return len(r.Options.DebugPrefixMaps) > 0 && (collides(r.Path) ||
		slices.ContainsFunc(e.files, func(file preprocessor.Dependency) bool { return collides(file.Path) }) ||
		slices.ContainsFunc(r.summary.Files, func(file preprocessor.Entered) bool { return collides(file.Path) }))
}

// debugSections finds those of an ELF object. Assembly in a source can add a second of one name.
func debugSections(object []byte) (sections dwarf.Sections, ok bool) {
	file, err := elf.Open(object)
	if err != nil {
		return sections, false
	}
	wanted := map[string]*[]byte{
		".debug_line": &sections.Line, ".debug_info": &sections.Info, ".debug_abbrev": &sections.Abbrev,
	}
	found := 0
	for i := range file.Sections {
		contents := wanted[file.Name(&file.Sections[i])]
		if contents != nil {
			*contents = file.Contents(&file.Sections[i])
			found++
		}
	}
	return sections, found == len(wanted)
}

// dataReader notes whether a unit reads any file as data. Such a file may be one of its headers too.
type dataReader struct {
	files preprocessor.FileReader
	used  atomic.Bool
}

func (d *dataReader) ReadFile(path string) ([]byte, error) {
	d.used.Store(true)
	return d.files.ReadFile(path)
}
