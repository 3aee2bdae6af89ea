package verify

import (
	"strings"
	"testing"

	"gob/compiler/ir/irtext"
)

func TestBrokenRulesAreReported(t *testing.T) {
	const fork = "b0:;v1 = param.i32 r0;branch v1, b1, b2;b1:;v2 = neg.i32 v1;jump b2;b2:;"
	for body, want := range map[string]string{
		"b0:;v1 = add.i32 1, 2L;trap":               "wrong types",
		"b0:;v1 = load.i32 s32 0L;trap":             "wrong types",
		"b0:;v1 = neg.i32 1":                        "no terminator",
		"b0:;trap;trap":                             "outside any block",
		"b0:;jump b1":                               "missing block",
		"b0:;jump b0":                               "goes to the entry",
		"b0:;store &s0, 1;trap":                     "missing slot",
		"b0:;return (f0:1)":                         "wrong kind of location",
		"b0:;v1 = neg.i32 1;v2 = param.i32 r0;trap": "not first in the entry",
		"b0:;v1 = call @g ();fence relaxed;v2 = result.i32 v1 r0;trap": "not straight after",
		"b0:;switch 1, b1, 2:b1, 1:b1;b1:;trap":                        "out of order",
		"b0:;v1 = neg.i32 v2;v2 = neg.i32 1;trap":                      "does not dominate it",
		fork + "return (r0:v2)":                                        "does not dominate it",
		fork + "v3 = phi.i32 (b0:v2, b1:v2);trap":                      "does not dominate its edge",
		fork + "v3 = phi.i32 (b1:v2);trap":                             "each predecessor",
		fork + "v3 = phi.i32 (b0:v1, b1:v2);trap":                      "not allowed before optimisation",
		"b0:;jump b2;b1:;return (r0:v1);b2:;v1 = neg.i32 1;jump b1":    "defined later",
	} {
		_, funcs, err := irtext.Parse("func @f {\n" + strings.ReplaceAll(body, ";", "\n") + "\n}")
		if err != nil {
			t.Fatal(err)
		}
		err = FrontEndForm(funcs[0])
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", body, err, want)
		}
	}
}

func TestBrokenRulesOfExceptionsAreReported(t *testing.T) {
	const (
		cleanup = "cpersonality {;clause c1 cleanup;b0:;"
		invoke  = "v1 = call @g ();v2 = result.i32 v1 r0;invoke c1 v1, b1, b2;"
	)
	for _, c := range []struct{ text, want string }{
		{"{;clause c1 cleanup;b0:;trap", "more than the function's personality can do"},
		{"cpersonality {;clause c1 catchall;b0:;trap", "more than the function's personality can do"},
		{"cxxpersonality {;clause c1 catch;b0:;trap", "wrong number of types"},
		{"cxxpersonality {;clause c1 cleanup next=c1;b0:;trap", "bad successor"},
		{"cxxpersonality {;clause c1 cleanup;clause c2 catchall next=c1;b0:;trap", "bad successor"},
		{"{;b0:;" + invoke + "b1:;trap;b2:;trap", "missing clause"},
		{cleanup + "v1 = call terminates @g ();trap", "needs C++'s personality"},
		{cleanup + "v1 = call nothrow @g ();invoke c1 v1, b1, b1;b1:;trap", "cannot take its edge"},
		{cleanup + "v1 = call @g ();fence relaxed;invoke c1 v1, b1, b1;b1:;trap", "not straight after its call"},
		{cleanup + invoke + "b1:;trap;b2:;return (r0:v2)", "may have thrown"},
		{cleanup + invoke + "b1:;jump b2;b2:;return (r0:v2)", "may have thrown"},
		{cleanup + invoke + "b1:;jump b2;b2:;v3 = exception.i64;trap", "before any exception has landed"},
		{cleanup + invoke + "b1:;trap;b2:;catch c1 1, b1, b1", "no choice"},
	} {
		_, funcs, err := irtext.Parse("func @f " + strings.ReplaceAll(c.text, ";", "\n") + "\n}")
		if err != nil {
			t.Fatal(err)
		}
		err = Func(funcs[0])
		if err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s: got %v, want %q", c.text, err, c.want)
		}
	}
}
