package gccflags

import (
	"strings"
	"testing"

	"gob/compiler/cxx"
	"gob/compiler/target"
)

func TestCXXFlags(t *testing.T) {
	for flags, want := range map[string]cxx.Flags{
		"-fpermissive -fno-access-control -fcheck-new":   {Permissive: true, NoAccessControl: true, CheckNew: true},
		"-fpermissive -fno-permissive -fstrict-enums":    {},
		"-fvisibility-inlines-hidden":                    {InlinesHidden: true},
		"-ftemplate-depth-30 -fconstexpr-depth=7":        {TemplateDepth: 30, ConstexprDepth: 7},
		"-ftemplate-depth=2000 -fconstexpr-ops-limit=99": {TemplateDepth: 2000, ConstexprSteps: 99},
		"-felide-constructors -fno-modules-ts":           {},
		"-fno-elide-constructors":                        {Unsupported: "-fno-elide-constructors"},
		"-fmodules-ts":                                   {Unsupported: "-fmodules-ts"},
		"-fabi-version=2":                                {Unsupported: "-fabi-version=2"},
		"-faligned-new=64":                               {Unsupported: "-faligned-new=64"},
	} {
		got, err := Parse(target.Host(), strings.Fields(flags))
		if err != nil {
			t.Errorf("%s: %v", flags, err)
		} else if got.CXX != want {
			t.Errorf("%s: got %+v, want %+v", flags, got.CXX, want)
		}
	}
	_, err := Parse(target.Host(), []string{"-ftemplate-depth=deep"})
	if err == nil {
		t.Error("a depth that is no number was accepted")
	}
}
