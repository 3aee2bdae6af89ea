package units

import (
	"reflect"
	"slices"
	"testing"

	"gob/graph/driver"
)

// A field that JSON drops would make a worker's result differ in silence. These are the ones that may stay behind.
var leftBehind = []string{
	"driver.Invocation.prepared", "driver.Invocation.flags", "driver.Invocation.err", "driver.Invocation.mu",
	"driver.Invocation.options", "driver.Step.Combination", "compiler.Result.vocabulary",
	"compiler.Result.sharedMatters", "driver.Invocation.glibc", "compiler.Result.recording",
}

func checkTravels(t *testing.T, kind reflect.Type, name string, seen map[reflect.Type]bool) {
	if seen[kind] || kind.Name() == "Time" {
		return
	}
	seen[kind] = true
	switch kind.Kind() {
	case reflect.Func, reflect.Interface, reflect.Chan:
		t.Errorf("%s is not plain data", name)
	case reflect.Pointer, reflect.Slice, reflect.Array, reflect.Map:
		checkTravels(t, kind.Elem(), name, seen)
	case reflect.Struct:
		for field := range kind.Fields() {
			name := kind.String() + "." + field.Name
			switch {
			case slices.Contains(leftBehind, name):
			case !field.IsExported() || field.Tag.Get("json") == "-":
				t.Errorf("%s does not reach a remote worker: export it, or list it in leftBehind", name)
			default:
				checkTravels(t, field.Type, name, seen)
			}
		}
	}
}

func TestStepsAndResultsAreWholeInJSON(t *testing.T) {
	for _, kind := range []reflect.Type{
		reflect.TypeFor[translation](), reflect.TypeFor[translated](),
		reflect.TypeFor[optimisation](), reflect.TypeFor[optimised](),
	} {
		checkTravels(t, kind, kind.String(), map[reflect.Type]bool{})
	}
}

func TestOnlyWhatLinksNeedStaysHere(t *testing.T) {
	whole := &driver.Invocation{Args: []string{"-O2"}, ResponseFiles: []string{"a"}, AsCXX: true, Directory: "."}
	whole.Environment = driver.Environment{Includes: []string{"i"}, Libraries: []string{"l"}}
	want := &driver.Invocation{Args: whole.Args, AsCXX: true, Directory: "."}
	want.Environment.Includes = whole.Environment.Includes
	got := whole.ForCompiling()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v", got)
	}
}
