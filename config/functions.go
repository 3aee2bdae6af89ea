package config

import (
	"errors"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/zclconf/go-cty/cty"
	"github.com/zclconf/go-cty/cty/convert"
	"github.com/zclconf/go-cty/cty/function"
	"github.com/zclconf/go-cty/cty/function/stdlib"

	"gob/internal/saved"
)

// pureFunctions are those whose result depends on their arguments alone.
func pureFunctions() map[string]function.Function {
	onText := func(change func(string) string) function.Function {
		return textFunction(1, 0, func(args []string) (cty.Value, error) {
			return cty.StringVal(change(args[0])), nil
		})
	}
	onTexts := func(test func(string, string) bool) function.Function {
		return textFunction(2, 0, func(args []string) (cty.Value, error) {
			return cty.BoolVal(test(args[0], args[1])), nil
		})
	}
	return map[string]function.Function{
		"abs": stdlib.AbsoluteFunc, "ceil": stdlib.CeilFunc, "floor": stdlib.FloorFunc, "log": stdlib.LogFunc,
		"max": stdlib.MaxFunc, "min": stdlib.MinFunc, "parseint": stdlib.ParseIntFunc, "pow": stdlib.PowFunc,
		"signum": stdlib.SignumFunc, "range": stdlib.RangeFunc,

		"chomp": stdlib.ChompFunc, "format": stdlib.FormatFunc, "formatlist": stdlib.FormatListFunc,
		"formatdate": stdlib.FormatDateFunc, "timeadd": stdlib.TimeAddFunc, "indent": stdlib.IndentFunc,
		"join": stdlib.JoinFunc, "lower": stdlib.LowerFunc, "upper": stdlib.UpperFunc, "title": stdlib.TitleFunc,
		"regex": stdlib.RegexFunc, "regexall": stdlib.RegexAllFunc, "regexreplace": stdlib.RegexReplaceFunc,
		"replace": stdlib.ReplaceFunc, "split": stdlib.SplitFunc, "strlen": stdlib.StrlenFunc,
		"strrev": stdlib.ReverseFunc,
		"substr": stdlib.SubstrFunc, "trim": stdlib.TrimFunc, "trimprefix": stdlib.TrimPrefixFunc,
		"trimspace": stdlib.TrimSpaceFunc, "trimsuffix": stdlib.TrimSuffixFunc,
		"csvdecode": stdlib.CSVDecodeFunc, "jsondecode": stdlib.JSONDecodeFunc, "jsonencode": stdlib.JSONEncodeFunc,

		"chunklist": stdlib.ChunklistFunc, "coalescelist": stdlib.CoalesceListFunc, "compact": stdlib.CompactFunc,
		"concat": stdlib.ConcatFunc, "contains": stdlib.ContainsFunc, "distinct": distinctFunction(),
		"element": stdlib.ElementFunc, "flatten": stdlib.FlattenFunc, "keys": stdlib.KeysFunc,
		"length": stdlib.LengthFunc,
		"lookup": stdlib.LookupFunc, "merge": stdlib.MergeFunc, "reverse": stdlib.ReverseListFunc,
		"slice": stdlib.SliceFunc,
		"sort":  stdlib.SortFunc, "values": stdlib.ValuesFunc, "zipmap": stdlib.ZipmapFunc,
		"setintersection": stdlib.SetIntersectionFunc, "setproduct": stdlib.SetProductFunc,
		"setsubtract": stdlib.SetSubtractFunc, "setunion": stdlib.SetUnionFunc,
		"coalesce": coalesceFunction(),

		"quote": onText(QuoteC), "basename": onText(path.Base), "dirname": onText(path.Dir),
		"extension": onText(path.Ext),
		"stem":      onText(func(name string) string { return strings.TrimSuffix(path.Base(name), path.Ext(name)) }),
		"words": textFunction(1, 0, func(args []string) (cty.Value, error) {
			return listValue(strings.Fields(args[0])), nil
		}),
		"startswith": onTexts(strings.HasPrefix), "endswith": onTexts(strings.HasSuffix),
		"strcontains": onTexts(strings.Contains),
	}
}

// coalesceFunction differs from cty's in leaving the type of its result alone.
func coalesceFunction() function.Function {
	return function.New(&function.Spec{
		VarParam: &function.Parameter{
			Name: "values", Type: cty.DynamicPseudoType, AllowNull: true, AllowDynamicType: true,
		},
		Type: function.StaticReturnType(cty.DynamicPseudoType),
		Impl: func(args []cty.Value, _ cty.Type) (cty.Value, error) {
			i := slices.IndexFunc(args, func(v cty.Value) bool { return !v.IsNull() })
			if i >= 0 {
				return args[i], nil
			}
			return cty.NilVal, errors.New("every argument is null")
		},
	})
}

// textFunction takes required strings and then, if optional is negative, any number of strings or
// lists of them; otherwise at most optional more.
func textFunction(required, optional int, run func(args []string) (cty.Value, error)) function.Function {
	spec := &function.Spec{
		Params: slices.Repeat([]function.Parameter{{Name: "text", Type: cty.String}}, required),
		Type:   function.StaticReturnType(cty.DynamicPseudoType),
		Impl: func(args []cty.Value, _ cty.Type) (cty.Value, error) {
			var texts []string
			for _, arg := range args {
				values := []cty.Value{arg}
				if isList(arg) {
					values = arg.AsValueSlice()
				}
				for _, v := range values {
					text, ok := scalarText(v)
					if !ok {
						return cty.NilVal, errors.New("expected text, not " + describe(v))
					}
					texts = append(texts, text)
				}
			}
			if optional >= 0 && len(texts) > required+optional {
				return cty.NilVal, errors.New("too many arguments")
			}
			return run(texts)
		},
	}
	if optional != 0 {
		spec.VarParam = &function.Parameter{Name: "more", Type: cty.DynamicPseudoType}
	}
	return function.New(spec)
}

// hostFunctions look at the world from a scope's folder.
func (s *scope) hostFunctions(at hcl.Range) map[string]function.Function {
	host := s.project.host
	text := func(arg string) item { return item{cty.StringVal(arg), at} }
	return map[string]function.Function{
		"glob": textFunction(0, -1, func(patterns []string) (cty.Value, error) {
			var all []string
			for _, pattern := range patterns {
				anchor := ""
				before, r, after := s.cutReference(pattern)
				if r != nil && before == "" {
					anchor = strings.TrimSuffix(pattern, after) + "/"
				}
				dir, rest := s.split(text(pattern))
				if s.generators[dir] != nil {
					return cty.NilVal, errors.New("generated files do not exist yet: use .outputs")
				}
				matches, err := s.glob(dir, rest)
				if err != nil {
					return cty.NilVal, err
				}
				all = append(all, Mapped(matches, func(match string) string { return anchor + match })...)
			}
			return listValue(Unique(all)), nil
		}),
		"file": textFunction(1, 0, func(args []string) (cty.Value, error) {
			content, err := s.readText(text(args[0]))
			return stringValue(content), err
		}),
		"fileexists": textFunction(1, 0, func(args []string) (cty.Value, error) {
			file := s.pathOf(text(args[0]))
			if host.IsFile(file) {
				return cty.True, nil
			}
			_, err := host.ReadFile(file)
			if errors.Is(err, fs.ErrPermission) {
				return cty.NilVal, err // it may well be there
			}
			return cty.False, nil
		}),
		"env": textFunction(1, 1, func(args []string) (cty.Value, error) {
			value := host.Getenv(args[0])
			if value != "" || len(args) == 1 {
				s.project.secrets.Add(value, "${"+args[0]+"}")
				return stringValue(value), nil
			}
			return cty.StringVal(args[1]), nil
		}),
	}
}

// readText reads a source file that a build file names.
func (s *scope) readText(name item) (string, error) {
	dir, rest := s.split(name)
	if s.generators[dir] != nil {
		return "", errors.New("a generated file does not exist yet when Build.hcl is read")
	}
	content, err := s.project.host.ReadFile(Join(dir, rest))
	return saved.Text(string(content)), err
}

func (s *scope) call(e *hclsyntax.FunctionCallExpr, ctx *hcl.EvalContext) (cty.Value, hcl.Diagnostics) {
	if s.functions == nil {
		s.functions = pureFunctions()
	}
	f, ok := s.functions[e.Name]
	if !ok {
		others := s.hostFunctions(e.Range())
		maps.Copy(others, s.checkFunctions(e.Range()))
		f, ok = others[e.Name]
		if !ok {
			maps.Copy(others, s.functions)
			return cty.NilVal, failure(e.NameRange, "there is no function %q%s", e.Name,
				Suggest(e.Name, slices.Collect(maps.Keys(others))))
		}
	}
	if s.budget.spent != nil {
		return cty.NilVal, s.budget.spent
	}
	evaluated := *e
	evaluated.Args = nil
	var args []cty.Value
	room := maxValueSize
	readsBefore := s.budget.loopReads
	for i, arg := range e.Args {
		readsBeforeArg := s.budget.loopReads
		v, diags := arg.Value(ctx)
		if diags.HasErrors() {
			return v, diags
		}
		size := room - roomAfter(v, room)
		room -= size
		if room < 0 {
			return v, s.budget.spend(tooLarge(arg.Range()))
		}
		s.budget.handle(size, readsBeforeArg, e.Range())
		parameter := f.VarParam()
		if i < len(f.Params()) {
			parameter = &f.Params()[i]
		}
		if parameter != nil {
			v = asCollection(v, parameter.Type)
			diags := checkConversion(v, parameter.Type, arg.Range())
			if diags != nil {
				return v, diags
			}
		}
		args = append(args, v)
		evaluated.Args = append(evaluated.Args, literal(v, arg))
	}
	refusal := checkResultSize(e.Name, expandFinal(args, e.ExpandFinal), e.Range())
	if refusal != nil {
		return cty.NilVal, s.budget.spend(refusal)
	}
	result, diags := evaluated.Value(&hcl.EvalContext{Functions: map[string]function.Function{e.Name: f}})
	if diags.HasErrors() {
		return result, diags
	}
	if e.Name == "jsondecode" && holdsLongNumber(result) {
		return result, tooManyDigits(e.Range())
	}
	followSecrets(s.project.secrets, args, result)
	return result, s.budget.charge(result, readsBefore, e.Range())
}

// expandFinal gives the arguments of f(a, list...).
func expandFinal(args []cty.Value, expand bool) []cty.Value {
	last := len(args) - 1
	if !expand || !isList(args[last]) {
		return args
	}
	return slices.Concat(args[:last], args[last].AsValueSlice())
}

// asCollection makes a list of a tuple whose elements are alike, for a parameter that would have it converted.
// cty compares each element's type with every other's.
func asCollection(v cty.Value, to cty.Type) cty.Value {
	if !to.IsListType() && !to.IsSetType() || !isList(v) || !v.Type().IsTupleType() || v.LengthInt() == 0 {
		return v
	}
	elements := v.AsValueSlice()
	for i, element := range elements {
		if to.ElementType() == cty.String && element.Type() == cty.Number && !element.IsNull() {
			elements[i] = cty.StringVal(numberText(element))
		}
		if elements[i].Type() == cty.DynamicPseudoType || !elements[i].Type().Equals(elements[0].Type()) {
			return v
		}
	}
	return cty.ListVal(elements)
}

// distinctFunction differs from cty's in not comparing each text or number with every other.
func distinctFunction() function.Function {
	return function.New(&function.Spec{
		Params: stdlib.DistinctFunc.Params(),
		Type:   func(args []cty.Value) (cty.Type, error) { return args[0].Type(), nil },
		Impl: func(args []cty.Value, _ cty.Type) (cty.Value, error) {
			seen := map[string]bool{}
			var kept []cty.Value
			for _, element := range args[0].AsValueSlice() {
				text, scalar := scalarText(element)
				if !scalar {
					return stdlib.Distinct(args[0])
				}
				if !seen[text] {
					seen[text] = true
					kept = append(kept, element)
				}
			}
			if kept == nil {
				return args[0], nil
			}
			return cty.ListVal(kept), nil
		},
	})
}

// checkConversion refuses an argument whose meaning would change on its way into a function.
func checkConversion(v cty.Value, to cty.Type, at hcl.Range) hcl.Diagnostics {
	if to == cty.Number && isKeptNumber(v) {
		return keptNumberError(v, at)
	}
	if to.IsCollectionType() && to.ElementType() == cty.DynamicPseudoType && countBools(v) > 0 {
		converted, err := convert.Convert(v, to)
		if err == nil && countBools(converted) == 0 {
			return failure(at, "this function would turn true and false into text")
		}
	}
	return nil
}

func countBools(v cty.Value) (count int) {
	for _, inner := range cty.DeepValues(v) {
		if inner.Type() == cty.Bool {
			count++
		}
	}
	return count
}
