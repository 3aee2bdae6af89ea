// Package sema gives C++ syntax its meaning: it looks names up, resolves overloads, instantiates templates, and
// makes checked trees.
//
// It is lazy. A declaration in a system header is analysed when one of its names is first looked up, a member of
// an instantiated class likewise, and a template's body when its code or its value is wanted. Since a name is
// looked up with the place of its use, what is analysed late still sees only what was declared before it.
//
// There is one analyser for templates and ordinary code. A template is instantiated by analysing its syntax in a
// scope that binds its parameters, so nothing is ever substituted into a tree. Binding them to placeholders gives
// the dependent types that deduction and redeclaration need; expressions and statements never see those.
//
// An error panics with a failure that holds no text. Where the standard makes it a substitution failure, attempt
// catches it; otherwise it reaches isolate or a statement, and is reported.
//
// The work is divided among parts that follow the standard's chapters. Each is a view of the one analyser.
package sema

import (
	"gob/compiler/cxx/eval"
	"gob/compiler/cxx/itanium"
	"gob/compiler/cxx/journal"
	"gob/compiler/cxx/model"
	"gob/compiler/cxx/syntax"
	"gob/compiler/diag"
	"gob/compiler/source"
	"gob/compiler/target"
	"gob/compiler/token"
	"gob/internal/slab"
)

// Options are the flags that change what a program means.
type Options struct {
	Target    *target.Target
	Dialect   token.Dialect
	Names     *token.Table
	Positions *source.Map
	ABI       itanium.Options
	Limits    eval.Limits
	// Instantiating, if set, is told of each instantiation as it starts.
	Instantiating func(*model.Unit, *model.Request)
	// Declaring, if set, is told where each declaration in a namespace starts, and of NoPos after the last.
	Declaring func(source.Pos)

	// RevisableFrom, if not zero, is the token from which on functions' bodies may be replaced: see Analysis.Revise.
	RevisableFrom syntax.Index

	TemplateDepth int   // zero for the default
	PackStruct    int64 // -fpack-struct

	UnsignedChar      bool
	Sanitized         bool
	Exceptions        bool
	RTTI              bool
	Permissive        bool
	NoAccessControl   bool
	SizedDeallocation bool
	AlignedNew        bool
	CheckNew          bool
	ShortEnums        bool
	// Optimize says that the bodies of inline functions are wanted even where another unit instantiates them.
	Optimize bool
}

// LiteralRules are the options that decide a literal's value.
func (o *Options) LiteralRules() token.LiteralRules {
	return token.LiteralRules{Dialect: o.Dialect, WcharSize: o.Target.WcharSize(), UnsignedChar: o.UnsignedChar}
}

// analyser is the state of one unit.
type analyser struct {
	parts
	mode

	options  Options
	std      token.Std
	unit     *model.Unit
	parser   *syntax.Parser
	reporter *diag.Reporter
	table    *model.Table
	keys     *syntax.Keys
	abi      *itanium.ABI
	earlyABI *itanium.ABI // for warnings that ask about linkage while a class's visibility may yet be given
	eval     *eval.Evaluator
	common   commonTypes
	words    commonNames
	pragmas  pragmaTables

	// These are nil until the declarations that may change are reached.
	journal       *journal.Journal
	history       *history
	replaying     bool
	reportsBefore int // the preprocessor's

	entries     []*model.Entry // by name: its entries in all namespaces
	outOfLine   map[token.Name][]outOfLine
	bodies      map[*syntax.ClassSpecifier]*model.ClassBody
	signatures  map[signatureKey][]model.Entity
	cEntities   map[token.Name]model.Entity
	invented    map[*syntax.Specifiers]*syntax.TemplateParam
	closures    map[closureKey]*model.Expr
	operatorOf  map[*syntax.Lambda]*syntax.Decl
	numbering   map[numberingKey]int32
	oddities    map[oddTemplateKey]*model.Template
	objects     map[*model.Arg]*model.Variable
	builtinFns  map[token.Name]*model.Function
	phantoms    map[*model.Type]*model.Class
	lazyClasses []*model.Pending // the classes of system headers that are no templates, until definers has them
	definers    map[token.Name][]*model.Pending
	poisoned    map[token.Name]bool // names whose declarations failed
	// elaborated has the first declaration that mentions each name as Parser.Elaborated describes.
	elaborated map[token.Name]model.PendingName

	queue           []model.Entity // instantiations of the project's own templates, which are checked even if unused
	followed        []model.Entity // instantiations that constant expressions lead to
	dequeued        int            // how many of queue have been dealt with
	unfollowed      int            // and of followed
	following       bool           // one of those is being analysed
	explicit        []*model.Class // those that are explicitly instantiated here
	internals       []model.Entity // see warnings.unusedStatics
	said            map[remark]bool
	saidAt          map[placedRemark]bool
	sizes           map[*model.Expr]measurement // see warnings.measured
	unpreviewed     []preview
	phantomFaults   map[*model.Class]*failure // the first in each
	isPreviewing    bool
	hasGuessed      bool // the preview in hand takes something for dependent that may not be
	explicitOthers  []model.Entity
	failing         *failure
	alignedTypedefs bool // some typedef has an alignment
	callsAssignment bool // see specials.assignSubobject
	reported        int
	stopped         bool
	mark            uint32
	lastFile        *source.File

	arena *slab.Arena
	slabs slabs
}

// slabs hold what a unit has thousands of.
type slabs struct {
	exprs       slab.Slab[model.Expr]
	stmts       slab.Slab[model.Stmt]
	scopes      slab.Slab[model.Scope]
	entries     slab.Slab[model.Entry]
	pendings    slab.Slab[model.Pending]
	functions   slab.Slab[model.Function]
	classes     slab.Slab[model.Class]
	templates   slab.Slab[model.Template]
	patterns    slab.Slab[model.Pattern]
	prototypes  slab.Slab[model.Prototype]
	parameters  slab.Slab[model.Parameter]
	meanings    slab.Slab[model.Meaning]
	declarings  slab.Slab[model.Declaring]
	requests    slab.Slab[model.Request]
	args        slab.Slab[*model.Arg]
	writtenArgs slab.Slab[model.WrittenArg]
	conversions slab.Slab[conversion]
	oracles     slab.Slab[oracle]
}

// mode is what depends on why the analyser is looking at something. Work that was put off starts with a fresh one.
type mode struct {
	request     *model.Request
	soft        bool // an error is a substitution failure
	unevaluated bool
	discarded   bool // by an "if constexpr", so that what it uses need not be defined
	ranking     bool // only the existence of a conversion matters
	nesting     int32
	caller      site // of the call whose default argument this is
	// deferred collects what needs the outermost class that is being defined to be complete.
	deferred *[]func()
}

// site is the place of a construct, and the scope whose access rights it has.
type site struct {
	scope *model.Scope
	at    syntax.Index
}

// parts are the analyser's chapters.
type parts struct {
	scopes       scopes
	lookups      lookups
	access       access
	namespaces   namespaces
	declarations declarations
	outside      outside
	attributes   attributes
	types        types
	classes      classes
	friends      friends
	enums        enums
	functions    functions
	variables    variables
	specials     specials
	templates    templates
	packs        packs
	deducer      deducer
	ordering     ordering
	constraints  constraints
	terms        terms
	guides       guides
	exprs        exprs
	literals     literals
	names        names
	calls        calls
	operators    operators
	casts        casts
	allocations  allocations
	lambdas      lambdas
	overloads    overloads
	conversions  conversions
	inits        inits
	constants    constants
	stmts        stmts
	coroutines   coroutines
	traits       traits
	builtins     builtins
	rules        rules
	previews     previews
	warnings     warnings
	owners       owners
}

func newParts(a *analyser) parts {
	return parts{
		scopes{a}, lookups{a}, access{a}, namespaces{a}, declarations{a}, outside{a}, attributes{a}, types{a},
		classes{a}, friends{a}, enums{a}, functions{a}, variables{a}, specials{a}, templates{a}, packs{a},
		deducer{a}, ordering{a}, constraints{a}, terms{a}, guides{a}, exprs{a}, literals{a}, names{a}, calls{a},
		operators{a}, casts{a}, allocations{a}, lambdas{a}, overloads{a}, conversions{a}, inits{a}, constants{a},
		stmts{a}, coroutines{a}, traits{a}, builtins{a},
		rules{a}, previews{a}, warnings{a}, owners{a},
	}
}

const defaultTemplateDepth = 900

// Analyse analyses a unit's declarations. What it puts off, the unit's Analyser does on request.
func Analyse(parser *syntax.Parser, options Options, reporter *diag.Reporter) Analysis {
	if options.TemplateDepth == 0 {
		options.TemplateDepth = defaultTemplateDepth
	}
	a := &analyser{
		options:       options,
		std:           options.Dialect.Std(),
		parser:        parser,
		reporter:      reporter,
		reportsBefore: reporter.Count(),
		table:         model.NewTable(parser.Arena()),
		arena:         parser.Arena(),
		keys:          &parser.Keys,
		entries:       slab.Buffer[*model.Entry](parser.Arena(), options.Names.NumNames()),
		outOfLine:     map[token.Name][]outOfLine{},
		bodies:        map[*syntax.ClassSpecifier]*model.ClassBody{},
		signatures:    map[signatureKey][]model.Entity{},
		cEntities:     map[token.Name]model.Entity{},
		invented:      map[*syntax.Specifiers]*syntax.TemplateParam{},
		closures:      map[closureKey]*model.Expr{},
		operatorOf:    map[*syntax.Lambda]*syntax.Decl{},
		numbering:     map[numberingKey]int32{},
		oddities:      map[oddTemplateKey]*model.Template{},
		objects:       map[*model.Arg]*model.Variable{},
		builtinFns:    map[token.Name]*model.Function{},
		phantoms:      map[*model.Type]*model.Class{},
		poisoned:      map[token.Name]bool{},
		elaborated:    map[token.Name]model.PendingName{},
		definers:      map[token.Name][]*model.Pending{},
		said:          map[remark]bool{},
		phantomFaults: map[*model.Class]*failure{},
	}
	a.parts = newParts(a)
	a.unit = &model.Unit{
		Types: a.table, Names: options.Names, Keys: a.keys, Tokens: parser.Tokens,
		Target: options.Target, Dialect: options.Dialect, Analyser: services{a},
	}
	a.abi = itanium.New(a.unit, options.ABI)
	a.eval = eval.New(a.unit, a.abi, options.Limits)
	a.isolate(nil, func() {
		a.predeclare()
		a.readPragmas()
		a.namespaces.translationUnit()
	})
	a.instantiateExplicitly()
	a.noteDeclared()
	a.instantiateNeeded()
	a.warnings.unusedStatics()
	return Analysis{a}
}

// instantiateExplicitly waits for the end of the unit ([temp.point]).
func (a *analyser) instantiateExplicitly() {
	for _, class := range a.explicit {
		a.isolate(nil, func() { a.templates.instantiateMembers(class) })
	}
	for _, entity := range a.explicitOthers {
		a.templates.defineExplicitly(entity)
	}
}

// services is the analyser as the later passes see it.
type services struct{ a *analyser }

func (s services) Complete(c *model.Class) bool {
	return c.Complete || ask(s.a, func() bool { return s.a.classes.complete(c, c.At) })
}

func (s services) InstantiateNeeded() { s.a.instantiateNeeded() }

func (s services) Define(f *model.Function) bool     { return s.a.functions.define(f) }
func (s services) Initialize(v *model.Variable) bool { return s.a.variables.initialize(v) }

func (s services) CannotThrow(f *model.Function) bool {
	if f.Exceptions == model.Finished {
		return f.NoThrow
	}
	return ask(s.a, func() bool { return s.a.functions.cannotThrow(f) })
}

func (s services) Conclude() { s.a.conclude() }

func (s services) Destructor(c *model.Class) *model.Function {
	return ask(s.a, func() *model.Function { return s.a.specials.nonTrivialDestructor(c) })
}

func (s services) DeletingCall(destructor *model.Function) *model.Expr {
	return ask(s.a, func() *model.Expr { return s.a.allocations.deletingCall(destructor) })
}

func (s services) IsTrivialForCalls(c *model.Class) bool {
	return ask(s.a, func() bool { return s.a.traits.fact(c, trivialForCalls) })
}

func (s services) IsLayoutPOD(c *model.Class) bool {
	return ask(s.a, func() bool { return s.a.traits.fact(c, layoutPOD) })
}

// ask answers a question from outside, where no failure may escape.
func ask[T any](a *analyser, question func() T) (answer T) {
	a.isolate(a.request, func() { answer = question() })
	return answer
}

// inSystemHeader reports whether a token was written in one.
func (a *analyser) inSystemHeader(at syntax.Index) bool {
	file := a.fileOf(at)
	return file == nil || file.System || a.options.Positions.InSystemHeader(a.unit.Pos(at))
}

func (a *analyser) fileOf(at syntax.Index) *source.File {
	if at == 0 {
		return nil
	}
	pos := a.options.Positions.Written(a.parser.Tokens[at].Pos)
	if a.lastFile == nil || !a.lastFile.Contains(pos) {
		a.lastFile = a.options.Positions.File(pos)
	}
	return a.lastFile
}

func (a *analyser) text(name token.Name) string { return a.options.Names.Text(name) }

func (a *analyser) intern(text string) token.Name { return a.options.Names.Intern(text) }

// nameAt returns the identifier at a token.
func (a *analyser) nameAt(at syntax.Index) token.Name { return a.parser.Tokens[at].Name() }

// newMark returns a number that no entity is marked with.
func (a *analyser) newMark() uint32 {
	a.mark++
	return a.mark
}
