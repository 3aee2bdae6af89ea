package parser

import (
	"gob/compiler/ast"
	"gob/compiler/constant"
	"gob/compiler/ctype"
	"gob/compiler/diag"
	"gob/compiler/source"
	"gob/compiler/token"
	"gob/linker/object"
)

// Input is one translation unit.
type Input struct {
	// Tokens gives chunks, each ending in EOF, and then nil. A chunk holds whole declarations,
	// except that one may end after a comma, outside all parentheses, in an initialiser at file scope.
	Tokens    interface{ Next() []token.Token }
	Positions *source.Map
	Reporter  *diag.Reporter
	Options   Options
	Shared    *Shared // nil to share nothing
	// Function receives each function that needs code, until there is an error.
	// The tree is valid only during the call. An inline function comes before
	// its first caller; one that is InlineOnly may come again, for real.
	Function func(*ast.Unit, *ast.Func)
}

// Parser parses one unit after another, on one goroutine at a time.
type Parser struct {
	cursor
	context
	function

	in     Input
	names  *token.Table
	known  knownNames
	std    token.Std
	types  ctype.Table
	unit   ast.Unit
	vaList ctype.Type

	scopes
	pragmas
	deferral

	symbols   []symbolInfo // parallel to unit.Symbols
	aliases   []pendingAlias
	versions  []pendingVersion
	constants []constant.Bits // the values of enumerators
	saved     []token.Token   // the bodies of inline functions
	spare     []function      // buffers for parsing one function on the way to handing over another
	text      []byte          // what remains of the block that string literals are cut from
	wide      map[memberKey]ctype.FieldID
	library   map[token.Name]ast.SymbolID // the library builtins used so far
	postponed []ast.SymbolID              // inline functions to hand over when the way there is shorter

	variants map[string]ast.SymbolID // see variantFor

	nesting, chain int
	spent          spending
	hasBigEndian   bool // some record has scalar_storage_order
	continued      bool // the declaration at file scope began in an earlier chunk

	// Stacks that nested constructs share.
	stack       []ast.NodeID
	refs        []ast.SymbolID // what the current definition refers to
	derivations []derivation
	paramTypes  []ctype.Type
	fields      []ctype.Field
	enumerators []ctype.Enumerator
	levels      []level
	items       []ast.InitItem
}

// context is the state that depends on what is being parsed around the cursor.
type context struct {
	inBody      bool       // within a function's definition
	inPrototype bool       // within a parameter list whose sizes are never evaluated
	inStatic    bool       // within the initialiser of a static object
	inConstant  bool       // within an array's length or an integer constant expression
	inInteger   bool       // within the latter
	unevaluated int        // the depth of operands that are never run
	sizes       ast.NodeID // evaluates the VLA sizes of the type being parsed
	noWarnings  bool       // the text has been checked before
	noErrors    bool
	excused     bool // by __extension__
	noLoads     bool // evaluate must read no object, not even a constant one
	recording   bool // a memo is being made
}

// knownNames are the identifiers that mean something without a declaration.
type knownNames struct {
	main, vaList, msList, int128, uint128, float128, float80, fp16 token.Name
	vaTag                                                          [2]token.Name
	vaFields                                                       [9]token.Name
	neon                                                           [2]token.Name
	scalable                                                       [3]token.Name
}

// New returns a parser for units whose tokens were interned in names.
func New(names *token.Table) *Parser {
	p := &Parser{names: names, wide: map[memberKey]ctype.FieldID{}, library: map[token.Name]ast.SymbolID{}, variants: map[string]ast.SymbolID{}}
	p.known = knownNames{
		main: names.Intern("main"), vaList: names.Intern("__builtin_va_list"), msList: names.Intern("__builtin_ms_va_list"),
		int128: names.Intern("__int128_t"), uint128: names.Intern("__uint128_t"),
		float128: names.Intern("__float128"), float80: names.Intern("__float80"), fp16: names.Intern("__fp16"),
		vaTag: [...]token.Name{names.Intern("__va_list_tag"), names.Intern("__va_list")},
		neon:  [...]token.Name{names.Intern("__Float32x4_t"), names.Intern("__Float64x2_t")},
		scalable: [...]token.Name{
			names.Intern("__SVFloat32_t"), names.Intern("__SVFloat64_t"), names.Intern("__SVBool_t"),
		},
	}
	for i, field := range [...]string{
		"gp_offset", "fp_offset", "overflow_arg_area", "reg_save_area",
		"__stack", "__gr_top", "__vr_top", "__gr_offs", "__vr_offs",
	} {
		p.known.vaFields[i] = names.Intern(field)
	}
	return p
}

// Parse parses a unit. The result is valid until the next call, apart from its
// symbols' Data and Attributes, which last. It is of no use if errors were reported.
func (p *Parser) Parse(in Input) *ast.Unit {
	p.begin(in)
	for !in.Reporter.Stopped() {
		if !p.nextChunk() {
			p.finish()
			break
		}

		for p.tok.Kind != token.EOF && !in.Reporter.Stopped() {
			p.topLevel()
		}
	}
	p.in, p.cursor = Input{}, cursor{}
	return &p.unit
}

// nextChunk moves the cursor to the next chunk, if there is one.
func (p *Parser) nextChunk() bool {
	chunk := p.in.Tokens.Next()
	if chunk != nil {
		p.growSlots()
		p.cursor, p.knownOff = cursor{toks: chunk, tok: chunk[0]}, warningSet{}
	}
	return chunk != nil
}

// Within returns the name of the function being parsed, or "".
func (p *Parser) Within() string {
	if p.tree.Symbol == 0 {
		return ""
	}
	return p.spell(p.symbol(p.tree.Symbol).Name)
}

func (p *Parser) begin(in Input) {
	p.in, p.std, p.context, p.cursor = in, in.Options.Dialect.Std(), context{}, cursor{}
	p.types.Reset(in.Options.Arch, in.Options.UnsignedChar())
	clear(p.unit.Symbols)
	clear(p.symbols)
	clear(p.wide)
	clear(p.library)
	clear(p.variants)
	p.unit = ast.Unit{Types: &p.types, Names: p.names, Symbols: append(p.unit.Symbols[:0], ast.Symbol{}), Defined: p.unit.Defined[:0]}
	p.symbols = append(p.symbols[:0], symbolInfo{})
	p.aliases, p.constants, p.saved, p.refs = p.aliases[:0], p.constants[:0], p.saved[:0], p.refs[:0]
	p.versions = p.versions[:0]
	p.pragmas = pragmas{pragmaState: pragmaState{pack: in.Options.PackStruct}}
	p.nesting, p.chain, p.spent, p.postponed, p.hasBigEndian = 0, 0, spending{}, p.postponed[:0], false
	p.resetDeferral()
	p.resetScopes()
	p.resetFunction()
	p.predeclareTypes()
}

func (p *Parser) predeclareTypes() {
	declare := func(name token.Name, t ctype.Type) {
		p.bind(binding{name: name, kind: bindTypedef, typ: t})
		p.entry(name).meaning = predeclared
	}
	tag, names := p.known.vaTag[0], p.known.vaFields[:4]
	types := []ctype.Type{ctype.UnsignedInt, ctype.UnsignedInt, ctype.VoidPointer, ctype.VoidPointer}
	if p.in.Options.Arch == object.ARM64 {
		tag, names = p.known.vaTag[1], p.known.vaFields[4:]
		types = []ctype.Type{ctype.VoidPointer, ctype.VoidPointer, ctype.VoidPointer, ctype.Int, ctype.Int}
	}
	var fields [5]ctype.Field
	for i, name := range names {
		fields[i] = ctype.Field{Name: name, Type: types[i]}
	}
	p.vaList = p.types.NewRecord(ctype.KindStruct, tag, source.NoPos)
	p.types.DefineRecord(p.vaList, fields[:len(names)], ctype.Layout{})
	if p.in.Options.Arch == object.AMD64 {
		declare(p.known.vaList, p.types.ArrayOf(p.vaList, 1))
		declare(p.known.float128, ctype.Float128)
		declare(p.known.float80, ctype.LongDouble)
		declare(p.known.msList, ctype.CharPointer)
	} else {
		declare(p.known.vaList, p.vaList)
		declare(p.known.fp16, ctype.FP16)
		// glibc's <math.h> declares its vector variants with these. The scalable ones stay incomplete.
		declare(p.known.neon[0], p.types.VectorOf(ctype.Float, 4))
		declare(p.known.neon[1], p.types.VectorOf(ctype.Double, 2))
		for _, name := range p.known.scalable {
			declare(name, p.types.NewRecord(ctype.KindStruct, name, source.NoPos))
		}
	}
	declare(p.known.int128, ctype.Int128)
	declare(p.known.uint128, ctype.UnsignedInt128)
}

func (p *Parser) externalDeclaration() {
	start := p.at
	p.chain, p.continued, p.excused = 0, false, false
	p.acceptExtensions()
	switch p.tok.Kind {
	case token.Semicolon:
		p.extension(p.take(), "an extra ';' outside a function")
	case token.Pragma:
		p.pragma()
	case token.KwAsm:
		p.cannotDefer()
		p.fileAsm()
	case token.RBrace:
		p.errorf(p.tok.Pos, "extraneous closing brace")
		p.next()
	default:
		if p.startsDeclaration() || p.tok.Kind == token.Ident || p.tok.Kind == token.Star || p.tok.Kind == token.LParen {
			p.declaration()
		} else {
			p.expected("a declaration")
		}
	}
	if p.failed && !p.continued {
		p.recover(start)
		if p.at == start || p.tok.Kind == token.RBrace {
			p.next()
		}
	}
	if p.failed && (p.continued || p.toks[max(len(p.toks)-2, 0)].Kind == token.Comma) {
		p.in.Reporter.Stop() // the declaration's ends are in different chunks
	}
	p.refs, p.stack = p.refs[:0], p.stack[:0]
	if len(p.tree.Nodes) > 1 {
		p.resetFunction()
	}
}
