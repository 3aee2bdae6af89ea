package config

import (
	"testing"

	"github.com/zclconf/go-cty/cty"
	"github.com/zclconf/go-cty/cty/convert"
	"github.com/zclconf/go-cty/cty/function/stdlib"
	"pgregory.net/rapid"
)

// The quick ways to convert a list and to drop its repeats give what cty's own do.
func TestListShortcuts(t *testing.T) {
	values := []cty.Value{
		cty.StringVal("a"), cty.StringVal("1"), cty.StringVal(""), cty.NumberIntVal(1), cty.NumberIntVal(-1 << 62),
		cty.Zero, cty.NumberFloatVal(0.5), cty.True, cty.NullVal(cty.DynamicPseudoType), listValue([]string{"a"}),
	}
	types := []cty.Type{cty.List(cty.String), cty.List(cty.DynamicPseudoType), cty.Set(cty.DynamicPseudoType)}
	rapid.Check(t, func(t *rapid.T) {
		some := rapid.SliceOfN(rapid.SampledFrom(values), 1, 3).Draw(t, "some")
		tuple := cty.TupleVal(rapid.SliceOf(rapid.SampledFrom(some)).Draw(t, "elements"))
		to := rapid.SampledFrom(types).Draw(t, "type")
		want, wantErr := convert.Convert(tuple, to)
		got, err := convert.Convert(asCollection(tuple, to), to)
		if (err == nil) != (wantErr == nil) || err == nil && !got.RawEquals(want) {
			t.Fatalf("converted to %#v, %v; want %#v, %v", got, err, want, wantErr)
		}
		if err != nil || !to.IsListType() {
			return
		}
		want, wantErr = stdlib.Distinct(got)
		got, err = distinctFunction().Call([]cty.Value{got})
		if (err == nil) != (wantErr == nil) || err == nil && !got.RawEquals(want) {
			t.Fatalf("distinct gives %#v, %v; want %#v, %v", got, err, want, wantErr)
		}
	})
}
