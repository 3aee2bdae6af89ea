// Package parser parses and type-checks a C translation unit in one pass, and
// hands over the tree of each function that needs code.
//
// It is a recursive descent, which has the packages under sema check and build each
// construct as soon as it has been read. The grammar is divided as in the standard:
//
//	exprParser    expressions (6.5)
//	typeParser    specifiers, tags, declarators and type names (6.7.1 to 6.7.7)
//	declParser    declarations (6.7) and linkage (6.2.2)
//	stmtParser    statements (6.8)
//	funcParser    function definitions (6.9.1), and inline ones that wait until they are needed
//	attrParser    attributes
//	pragmaParser  the pragmas that the preprocessor passes on
//
// Each keeps its own state. A Parser keeps its buffers from unit to unit, so the
// steady state allocates little. Clauses are those of C17 unless another edition is named.
package parser

import (
	"sync"

	"gob/compiler/ast"
	"gob/compiler/c/cursor"
	"gob/compiler/c/initializer"
	"gob/compiler/c/scope"
	"gob/compiler/ctype"
	"gob/compiler/diag"
	"gob/compiler/sema"
	"gob/compiler/sema/attribute"
	"gob/compiler/sema/builtin"
	"gob/compiler/sema/expr"
	"gob/compiler/sema/record"
	"gob/compiler/sema/static"
	"gob/compiler/sema/symbol"
	"gob/compiler/sema/tree"
	"gob/compiler/source"
	"gob/compiler/token"
)

// Input is one translation unit.
type Input struct {
	Tokens    cursor.Source
	Positions *source.Map
	Reporter  *diag.Reporter
	Options   sema.Options
	Shared    *Shared // nil to share nothing
	// Function receives each function that needs code, until there is an error.
	// The tree is valid only during the call. An inline function comes before
	// its first caller; one that is InlineOnly may come again, for real.
	Function func(*ast.Unit, *ast.Func)
	// Outline, if set, gets each thing at file scope. It needs Shared, and tokens in one chunk.
	Outline *scope.Outline
	Bodies  Bodies // may be nil
}

// Shared remembers which declarations in headers have been checked, so that later
// units can put off parsing each until its name is used; for most, that is never.
// It changes no result. The zero value is empty, and safe for concurrent use by
// parsers whose tokens have the same names and positions.
type Shared struct {
	mu    sync.Mutex
	memos map[sema.Options]*scope.Memos
}

func (s *Shared) memosFor(o sema.Options) *scope.Memos {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.memos == nil {
		s.memos = map[sema.Options]*scope.Memos{}
	}
	if s.memos[o] == nil {
		s.memos[o] = scope.NewMemos()
	}
	return s.memos[o]
}

// parts is how the parts of the grammar reach each other, and what they are built on.
// Each has a copy, which never changes, so that any of these is one load away.
type parts struct {
	env      *sema.Env
	types    *ctype.Table
	tree     *tree.Builder
	attrs    *attribute.Reader
	static   *static.Evaluator
	members  *record.Members
	check    *expr.Checker
	builtins *builtin.Expander
	symbols  *symbol.Table

	in     *cursor.Cursor
	scopes *scope.Table
	inits  *initializer.Reader

	exprs      *exprParser
	typing     *typeParser
	decls      *declParser
	stmts      *stmtParser
	funcs      *funcParser
	attrSyntax *attrParser
	pragmas    *pragmaParser
}

// Parser parses one unit after another, on one goroutine at a time.
type Parser struct {
	parts
	ends []int32
}

// New returns a parser for units whose tokens were interned in names.
func New(names *token.Table) *Parser {
	p := &Parser{}
	p.exprs = &exprParser{}
	p.typing = &typeParser{}
	p.decls = &declParser{main: names.Intern("main")}
	p.stmts = &stmtParser{}
	p.funcs = &funcParser{variants: map[string]ast.SymbolID{}}
	p.attrSyntax = &attrParser{}
	p.pragmas = &pragmaParser{}

	p.tree = tree.New(names)
	p.env = &p.tree.Env
	p.types = &p.tree.Types
	p.attrs = attribute.NewReader(p.env)
	p.check = expr.New(p.tree)
	p.static = p.check.Evaluator()
	p.members = p.check.Members()
	p.builtins = builtin.New(p.check)
	p.symbols = symbol.New(p.tree, p.funcs.noteNeeded)

	p.in = cursor.New(p.tree, func() { p.scopes.BeginChunk() })
	p.scopes = scope.New(p.tree, p.in, &p.pragmas.state, p.decls)
	p.inits = initializer.New(p.in, p.exprs, p.check, p.builtins, p.symbols)

	for _, own := range [...]*parts{
		&p.exprs.parts, &p.typing.parts, &p.decls.parts, &p.stmts.parts,
		&p.funcs.parts, &p.attrSyntax.parts, &p.pragmas.parts,
	} {
		*own = p.parts
	}
	return p
}

// Parse parses a unit. The result is valid until the next call, apart from its
// symbols' Data and Attributes, which last. It is of no use if errors were reported.
func (p *Parser) Parse(in Input) *ast.Unit {
	p.begin(in)
	p.ends = p.ends[:0]
	for !in.Reporter.Stopped() {
		if !p.in.NextChunk() {
			p.finish()
			break
		}
		for p.in.Tok.Kind != token.EOF && !in.Reporter.Stopped() {
			if in.Bodies != nil {
				p.funcs.followTopLevel()
			} else {
				p.scopes.TopLevel(in.Outline)
			}
			p.ends = append(p.ends, int32(p.in.Passed+p.in.At))
		}
	}
	p.in.Begin(nil)
	p.funcs.receiver = nil
	p.funcs.bodies = nil
	p.env.Positions = nil
	p.env.Reporter = nil
	return &p.tree.Unit
}

// Ends gives the index of the token after each thing at file scope in the last unit.
func (p *Parser) Ends() []int32 { return p.ends }

// HasAliases reports whether the last unit had an alias, a weakref or an ifunc.
func (p *Parser) HasAliases() bool { return p.symbols.HasAliases() }

// Within returns the name of the function being parsed, or "".
func (p *Parser) Within() string {
	if p.tree.Func.Symbol == 0 {
		return ""
	}
	return p.env.Spell(p.tree.Symbol(p.tree.Func.Symbol).Name)
}

func (p *Parser) begin(in Input) {
	var memos *scope.Memos
	if in.Shared != nil && !in.Positions.Traced() {
		memos = in.Shared.memosFor(in.Options)
	}
	p.tree.Begin(in.Options, in.Positions, in.Reporter)
	p.check.Begin()
	p.builtins.Begin()
	p.symbols.Begin()
	p.in.Begin(in.Tokens)
	p.scopes.Begin(memos)
	p.typing.begin()
	p.funcs.begin(in.Function)
	p.funcs.bodies, p.funcs.entangled = in.Bodies, false
	p.tree.Tracing = in.Bodies != nil
	p.pragmas.begin()
}

// finish settles what had to wait for the end of the unit.
func (p *Parser) finish() {
	p.env.Failed = false
	for _, r := range p.pragmas.weakAliases {
		p.pragmas.declareWeakAlias(r)
	}
	if p.symbols.HasAliases() {
		p.scopes.ParseAllQueued()
	}
	p.symbols.Finish()
}

// context is the state that depends on the text around the cursor.
type context struct {
	tree.Context
	mode  sema.Mode
	sizes ast.NodeID
}

func (p *parts) context() context { return context{p.tree.Context, p.env.Mode, p.typing.sizes} }

func (p *parts) setContext(c context) {
	p.tree.Context = c.Context
	p.env.Mode = c.mode
	p.typing.sizes = c.sizes
}

// detour is what the parser comes back to after parsing tokens that it had put by.
type detour struct {
	context context
	place   cursor.Place
	failed  bool
	refs    int
}

// beginDetour turns to tokens that have been checked before.
func (p *parts) beginDetour(tokens []token.Token) detour {
	back := detour{p.context(), p.in.Place, p.env.Failed, len(p.tree.Refs)}
	p.setContext(context{mode: sema.Mode{NoWarnings: true}})
	p.in.Place = cursor.Start(tokens)
	p.env.Failed = false
	return back
}

func (p *parts) endDetour(back *detour) {
	p.setContext(back.context)
	p.in.Place = back.place
	p.env.Failed = back.failed
	p.tree.Refs = p.tree.Refs[:back.refs]
}
