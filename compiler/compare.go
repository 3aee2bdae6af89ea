package compiler

import (
	"cmp"
	"errors"
	"maps"
	"slices"

	"gob/compiler/ast"
	"gob/compiler/c/parser"
	"gob/compiler/c/scope"
	"gob/compiler/cxx"
	"gob/compiler/diag"
	"gob/compiler/edit"
	"gob/compiler/preprocessor"
	"gob/compiler/source"
	"gob/compiler/token"
)

// effect is what some edits do to a preamble.
type effect struct {
	err   error    // why they may matter to any unit that has it; nothing else is set then
	names []string // whose meaning may have changed
	lines *edit.Lines
	files []preprocessor.Dependency
	// edited lists the paths by which it reads the edited files.
	edited []string
	// contained says that the edits change nothing in how files are looked for or skipped, and that they have not made
	// the preamble depend on the unit whose it is.
	contained bool
	// fringe, if not nil, says that they are contained but for the edited files' own guards, and that the comparison
	// had those files' fringes once more.
	fringe *fringeNames
}

// fringeNames are what must still mean the same where a fringe is repeated.
type fringeNames struct{ identifiers, keywords []string }

// comparer is one worker's buffers for finding an effect.
type comparer struct {
	edit.Comparison
	options     *Options
	session     *Session
	front       *frontEnd
	outlines    [2]scope.Outline
	cxxOutlines [2]edit.CXXOutline
	tokens      []token.Token
}

// compare reads a preamble with the old texts of the edited files, and as it is now.
func (s *Session) compare(request Request, oldText func(string) []byte, cut preprocessor.Cut) (e effect) {
	defer func() {
		if recover() != nil {
			e = effect{err: errors.New("its headers could not be compared")} // compiling it will tell more
		}
	}()
	r := s.comparers.get()
	r.options = request.Options
	r.session = s
	r.front = s.fronts.get()
	data := &dataReader{files: cmp.Or(request.Data, request.Files)}
	request.Data = data
	files := newVersionReader(request.Files, oldText)
	request.Files = files
	r.Old.Preamble = s.open(&request, &request.Options.Options).ReadPreamble(cut)
	files.replacement = func(string) []byte { return nil }
	lookups := len(files.known)
	r.New.Preamble = s.open(&request, &request.Options.Options).ReadPreamble(cut)
	e.edited = slices.Sorted(maps.Keys(files.replaced))
	if data.used.Load() {
		e.err = errors.New("its headers now read a file as data")
	} else {
		e.fringe, e.err = r.compareWithFringes(e.edited)
	}
	if e.err == nil {
		e.names, e.lines, e.files = r.Names(), r.Lines(), r.Old.Dependencies()
		isSame := len(files.known) == lookups && r.New.Prefix() == cut.Prefix &&
			(r.isCXX() || r.Old.RepeatsAlike(r.Old.Outline.Ends(), r.New.Preamble, r.New.Outline.Ends()))
		e.contained = isSame && r.Old.SkipsSameFiles(r.New.Preamble, nil)
		if !isSame || !r.Old.SkipsSameFiles(r.New.Preamble, e.edited) {
			e.fringe = nil
		}
	}
	r.Old.Close()
	r.New.Close()
	s.fronts.put(r.front)
	s.comparers.put(r)
	return e
}

// versionReader gives some files other texts, and notes what is looked for.
type versionReader struct {
	files       preprocessor.FileReader
	replacement func(path string) []byte // nil for a file that stays as it is
	replaced    map[string]bool
	known       map[lookup]bool
}

func newVersionReader(files preprocessor.FileReader, replacement func(string) []byte) *versionReader {
	return &versionReader{files, replacement, map[string]bool{}, map[lookup]bool{}}
}

type lookup struct {
	path    string
	listing bool
}

func (v *versionReader) ReadFile(path string) ([]byte, error) {
	v.known[lookup{path: path}] = true
	text := v.replacement(path)
	if text != nil {
		v.replaced[path] = true
		return text, nil
	}
	return v.files.ReadFile(path)
}

// Names keeps a long search path cheap.
func (v *versionReader) Names(folder string) ([]string, bool) {
	lister, lists := v.files.(preprocessor.FolderLister)
	if !lists {
		return nil, false
	}
	v.known[lookup{folder, true}] = true
	return lister.Names(folder)
}

// oneChunk gives tokens to a front end.
type oneChunk []token.Token

func (c *oneChunk) Next() []token.Token {
	tokens := *c
	*c = nil
	return tokens
}

var errDiagnostics = errors.New("its headers may now draw a diagnostic")

func (r *comparer) hasDiagnostics() bool { return r.Old.Reporter.Count()+r.New.Reporter.Count() > 0 }

func (r *comparer) isCXX() bool { return r.options.Dialect.Language == token.CPlusPlus }

// compareWithFringes does without them if there are none, or if they are to blame for an error.
func (r *comparer) compareWithFringes(edited []string) (*fringeNames, error) {
	if r.isCXX() || r.hasDiagnostics() {
		return nil, r.compare()
	}
	old, oldOK := r.Old.Fringe(edited)
	new, newOK := r.New.Fringe(edited)
	if !oldOK || !newOK || len(old.Tokens)+len(new.Tokens) == 0 {
		return nil, r.compare()
	}
	reporters := [...]*diag.Reporter{r.Old.Reporter, r.New.Reporter}
	r.Old.Reporter, r.New.Reporter = reporters[0].Fork(r.Old.Positions), reporters[1].Fork(r.New.Positions)
	undoOld, undoNew := r.Old.Extend(&old), r.New.Extend(&new)
	if r.compare() != nil {
		undoOld()
		undoNew()
		r.Old.Reporter, r.New.Reporter = reporters[0], reporters[1]
		return nil, r.compare()
	}
	var names fringeNames
	for _, guard := range slices.Concat(old.Guards, new.Guards) {
		names.identifiers = append(names.identifiers, r.New.Names.Text(guard))
	}
	for _, t := range slices.Concat(old.Tokens, new.Tokens) {
		if t.Kind == token.Ident {
			names.identifiers = append(names.identifiers, r.New.Names.Text(t.Name()))
		} else if t.Kind.IsName() {
			names.keywords = append(names.keywords, r.New.Names.Text(t.Name()))
		}
	}
	for _, list := range [...]*[]string{&names.identifiers, &names.keywords} {
		slices.Sort(*list)
		*list = slices.Compact(*list)
	}
	return &names, nil
}

func (r *comparer) compare() error {
	if r.hasDiagnostics() {
		return errDiagnostics
	}
	err := r.ComparePreprocessors()
	if err != nil {
		return err
	}
	if r.isCXX() {
		return r.compareCXX()
	}
	for i, v := range [...]*edit.Version{&r.Old, &r.New} {
		r.outlines[i].Reset()
		r.front.forC(v.Names).Parse(parser.Input{
			Shared: r.session.declarations, Tokens: new(oneChunk(v.Tokens)), Positions: v.Positions,
			Reporter: v.Reporter, Options: r.options.forFrontEnd(), Outline: &r.outlines[i],
		})
		v.Outline = &r.outlines[i]
	}
	if r.hasDiagnostics() {
		return errDiagnostics
	}
	return r.CompareDeclarations()
}

func (r *comparer) compareCXX() error {
	versions := [...]*edit.Version{&r.Old, &r.New}
	for i, v := range versions {
		r.cxxOutlines[i].Read(v.Names, v.Tokens)
		v.Outline = &r.cxxOutlines[i]
	}
	err := r.CompareDeclarations()
	for i, v := range versions {
		if err == nil && len(v.Affected) > 0 {
			err = r.confirmCXX(v, &r.cxxOutlines[i])
		}
	}
	return err
}

// confirmCXX checks that the affected declarations are right, and that they define and instantiate nothing.
func (r *comparer) confirmCXX(v *edit.Version, outline *edit.CXXOutline) (err error) {
	owners := map[source.Pos]int{}
	for _, index := range v.Affected {
		tokens, _ := v.Declaration(index)
		for _, t := range tokens {
			owners[t.Pos] = index
		}
	}
	refuse := func(pos source.Pos) {
		index, affected := owners[pos]
		if affected && err == nil {
			err = v.Reaches(index)
		}
	}
	r.tokens = outline.Through(r.tokens[:0], v.Affected[len(v.Affected)-1])
	unit := r.front.forCXX(v.Names).Compile(cxx.Input{
		Tokens: new(oneChunk(r.tokens)), Positions: v.Positions, Reporter: v.Reporter, Options: r.options.forCXX(),
		Function: func(*ast.Unit, *ast.Func) {}, Instantiating: refuse,
	})
	if r.hasDiagnostics() {
		return errDiagnostics
	}
	for _, id := range unit.Defined {
		refuse(unit.Symbol(id).Pos)
	}
	return err
}
