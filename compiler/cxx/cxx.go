// Package cxx is the C++ front end. It takes a unit's tokens, and gives the same typed tree as the C parser does.
//
// Package syntax parses, a piece at a time, what package sema asks for; sema builds the checked trees of package
// model, with the help of packages eval and itanium; and package desugar rewrites those that the object file needs.
package cxx

import (
	"cmp"
	"slices"

	"gob/compiler/ast"
	"gob/compiler/cxx/desugar"
	cxxsema "gob/compiler/cxx/sema"
	"gob/compiler/cxx/syntax"
	"gob/compiler/diag"
	"gob/compiler/sema"
	"gob/compiler/source"
	"gob/compiler/token"
	"gob/internal/slab"
)

// Flags are the options of C++ that no predefined macro reveals. The zero value is g++'s default.
type Flags struct {
	Permissive      bool // -fpermissive
	NoAccessControl bool // -fno-access-control
	CheckNew        bool // -fcheck-new
	InlinesHidden   bool // -fvisibility-inlines-hidden

	TemplateDepth  int64 // -ftemplate-depth
	ConstexprDepth int64 // -fconstexpr-depth
	ConstexprLoop  int64 // -fconstexpr-loop-limit
	ConstexprSteps int64 // -fconstexpr-ops-limit

	// Unsupported is a flag that was given and that cannot be obeyed.
	Unsupported string
}

const defaultTemplateDepth = 900

// Options are the settings that change what a unit means.
type Options struct {
	sema.Options // those that C has too
	Flags

	Exceptions          bool
	NoRTTI              bool
	NoThreadSafeStatics bool
	SizedDeallocation   bool
	AlignedNew          bool
	Describe            bool // a debugger will be told of types and variables
}

// Input is one translation unit.
type Input struct {
	// Tokens gives chunks, each ending in EOF, and then nil.
	Tokens    interface{ Next() []token.Token }
	Positions *source.Map
	Reporter  *diag.Reporter
	Options   Options
	// Function receives each function that needs code, until there is an error. The tree is valid only during the
	// call. A function that must be inlined comes before its first caller.
	Function func(*ast.Unit, *ast.Func)
	// Instances, if set, gets a line for each instantiation.
	Instances *[]byte
	// Instantiating, if set instead, is told of each place that leads to an instantiation.
	Instantiating func(source.Pos)
	// Retained, if set instead of either, is used and brought up to date. Its Outcome may void the compile.
	Retained *Retained
}

// Compiler compiles one unit after another, on one goroutine at a time, and keeps its buffers.
type Compiler struct {
	names     *token.Table
	tokens    []token.Token
	desugarer *desugar.Desugarer
	made      *ast.Unit
	arena     slab.Arena // of a unit that is not retained
}

// New returns a compiler for units whose tokens were interned in names.
func New(names *token.Table) *Compiler { return &Compiler{names: names, desugarer: desugar.New(names)} }

// Within returns the symbol of the function whose code is being made, or "".
func (c *Compiler) Within() string { return c.desugarer.Within() }

// Declarations describes the last unit's types and symbols, if Options.Describe was set.
func (c *Compiler) Declarations() *desugar.Declarations { return c.desugarer.Declarations() }

// Compile compiles a unit. The result is valid until the next call, apart from its symbols' Data and Attributes, which
// last. It is of no use if errors were reported.
func (c *Compiler) Compile(in Input) *ast.Unit {
	options := &in.Options
	options.TemplateDepth = cmp.Or(options.TemplateDepth, defaultTemplateDepth)
	c.made = &ast.Unit{Names: c.names}
	if options.Unsupported != "" {
		in.Reporter.Fatalf(source.NoPos, "gob does not support the option '%s' for C++", options.Unsupported)
		return c.made
	}
	c.tokens = c.tokens[:0]
	for chunk := in.Tokens.Next(); chunk != nil; chunk = in.Tokens.Next() {
		if len(c.tokens)+len(chunk) > cap(c.tokens) {
			c.tokens = slices.Grow(c.tokens, len(c.tokens)+len(chunk)) // append would grow it by a quarter at a time
		}
		c.tokens = append(c.tokens, chunk[:len(chunk)-1]...)
	}
	if in.Retained != nil {
		c.compileRetaining(&in)
		return c.made
	}
	c.arena.Rewind()
	parser := c.parser(&in, &c.arena)
	if parser != nil {
		c.finish(analyse(parser, c.names, &in, 0), &in)
	}
	return c.made
}

// finish makes the code of an analysed unit.
func (c *Compiler) finish(analysis cxxsema.Analysis, in *Input) {
	if in.Reporter.HasErrors() {
		return
	}
	options, unit, abi := &in.Options, analysis.Unit(), analysis.ABI()
	c.made = c.desugarer.Unit(desugar.Input{
		Unit: unit, ABI: abi, Positions: in.Positions, Reporter: in.Reporter, Function: in.Function,
		Options: desugar.Options{
			Options:             options.Options,
			Exceptions:          options.Exceptions,
			Describe:            options.Describe,
			NoThreadSafeStatics: options.NoThreadSafeStatics,
			NoRTTI:              options.NoRTTI,
			TemplateDepth:       int(options.TemplateDepth),
		},
	})
	if !in.Reporter.HasErrors() {
		unit.Analyser.Conclude()
	}
}

// parser takes over the unit's tokens. It returns nil if they cannot be parsed.
func (c *Compiler) parser(in *Input, arena *slab.Arena) (parser *syntax.Parser) {
	if in.Reporter.Stopped() {
		return nil
	}
	defer func() {
		fault := recover()
		unbalanced, _ := fault.(*syntax.Error)
		if unbalanced != nil {
			in.Reporter.Errorf(unbalanced.Token.Pos, "%s", unbalanced.Message)
		} else if fault != nil {
			panic(fault)
		}
	}()
	return syntax.NewParser(c.tokens, c.names, in.Options.Dialect, arena)
}
