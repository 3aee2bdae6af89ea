package parser

import (
	"slices"
	"strings"

	"gob/compiler/ast"
	"gob/compiler/ctype"
)

func findAMD64(c *builtinCall) builtinSpec {
	switch c.stem {
	case "ms_va_start", "ms_va_end", "ms_va_copy":
		return builtinSpec{(*Parser).vaBuiltin, 0, ownSyntax}
	case "cpu_init":
		return builtinSpec{(*Parser).cpuInit, 0, 0}
	case "cpu_supports", "cpu_is":
		return builtinSpec{(*Parser).cpuQuery, 1, 1}

	}
	return builtinSpec{}
}

// cpuFeatures lists features as libgcc numbers them; - is one that gob does not detect.
const cpuFeatures = `cmov mmx popcnt sse sse2 sse3 ssse3 sse4.1 sse4.2 avx
	avx2 sse4a fma4 xop fma avx512f bmi bmi2 aes pclmul
	avx512vl avx512bw avx512dq avx512cd avx512er avx512pf avx512vbmi avx512ifma avx5124vnniw avx5124fmaps
	avx512vpopcntdq avx512vbmi2 gfni vpclmulqdq avx512vnni avx512bitalg avx512bf16 avx512vp2intersect - -
	adx abm - clflushopt clwb - cmpxchg16b cmpxchg8b - f16c
	fsgsbase fxsave hle - lahf_lm lm - lzcnt movbe -
	- - osxsave - - - prfchw - rdpid rdrnd
	rdseed rtm - - sha - - - vaes -
	- xsave xsavec xsaveopt xsaves amx-tile amx-int8 amx-bf16 - -
	- - - avxvnni avx512fp16 x86-64 x86-64-v2 x86-64-v3 x86-64-v4`

func (p *Parser) cpuInit(c *builtinCall) ast.NodeID {
	t := p.types.FunctionOf(ctype.Int, nil, ctype.Signature{Prototyped: true})
	return p.finishCall(p.runtimeSymbol("__cpu_indicator_init", t, c), len(p.stack), c.pos)
}

func (p *Parser) cpuQuery(c *builtinCall) ast.NodeID {
	name, known := string(p.stringAt(c.args[0])), cpuFeatures
	if c.stem == "cpu_is" {
		known = "- intel amd"
	}
	number := slices.Index(strings.Fields(known), name)
	if number < 0 || name == "-" {
		p.errorf(p.first(c.args[0]), "'%s' does not support \"%s\"", c.name, name)
		return bad
	}
	integer := func(v int) ast.NodeID { return p.integer(int64(v), ctype.UnsignedInt, c.pos) }
	word := func(table string, i int) ast.NodeID {
		return p.subscript(p.runtimeSymbol(table, p.types.ArrayOf(ctype.UnsignedInt, -1), c), integer(i), c.pos)
	}
	if c.stem == "cpu_is" {
		return p.binary(ast.Eq, word("__cpu_model", 0), integer(number), c.pos)
	}
	table, index := "__cpu_model", 3
	if number >= 32 {
		table, index = "__cpu_features2", number/32-1
	}
	return p.binary(ast.Ne, p.binary(ast.And, word(table, index), integer(1<<(number%32)), c.pos), integer(0), c.pos)
}
