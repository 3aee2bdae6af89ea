package gccflags

import (
	"strconv"
	"strings"

	"gob/compiler/gccflags/option"
	"gob/compiler/token"
)

// Flags for C++ may come with a C source, as they may for gcc. So one that gob cannot obey is not refused here,
// but noted, and refused if C++ is compiled.

// cxxTuning only steer g++'s optimiser, its caches or its messages.
const cxxTuning = `constexpr-cache-depth declone-ctor-dtor default-inline enforce-eh-specs nothrow-opt
optional-diags pretty-templates strict-enums template-backtrace-limit use-cxa-get-exception-ptr`

// cxxAlways are always on, and cxxNever always off.
const (
	cxxAlways = `elide-constructors ext-numeric-literals extern-tls-init implement-inlines implicit-inline-templates
		implicit-templates new-inheriting-ctors new-ttp-matching nonansi-builtins operator-names strong-eval-order
		use-cxa-atexit weak`
	cxxNever = `concepts-ts constexpr-fp-except implicit-constexpr module-header module-mapper module-only modules-ts
		visibility-ms-compat`
)

// setCXXFeature applies a flag given without its -f, and reports whether it is one of C++'s own.
func (c *Command) setCXXFeature(flag, name, value string, off bool) (bool, error) {
	depth, oldSpelling := strings.CutPrefix(name, "template-depth-")
	if oldSpelling {
		name, value = "template-depth", depth
	}
	field, inverted := c.cxxSwitch(name)
	choice, limit := c.cxxChoice(name), c.cxxLimit(name)
	obeyed := true
	switch {
	case field != nil:
		*field = off == inverted
	case choice != nil:
		*choice = choiceOf(!off)
		obeyed = value == "" || name == "aligned-new" && (value == "1" || value == "16")
	case limit != nil:
		n, err := strconv.ParseUint(value, 10, 62)
		*limit = int64(n)
		return true, badValue(flag, err == nil && n > 0)
	case name == "abi-version" || name == "abi-compat-version":
		obeyed = value == "0" || value == "17"
	case option.Listed(cxxAlways, name):
		obeyed = !off && (value == "" || value == "all")
	case option.Listed(cxxNever, name):
		obeyed = off
	case !option.Listed(cxxTuning, name):
		return false, nil
	}
	if !obeyed {
		c.CXX.Unsupported = "-f" + flag
	}
	return true, nil
}

// cxxSwitch is featureSwitch for C++.
func (c *Command) cxxSwitch(name string) (field *bool, inverted bool) {
	switch name {
	case "rtti":
		return &c.NoRTTI, true
	case "threadsafe-statics":
		return &c.NoThreadSafeStatics, true
	case "access-control":
		return &c.CXX.NoAccessControl, true
	case "permissive":
		return &c.CXX.Permissive, false
	case "check-new":
		return &c.CXX.CheckNew, false
	case "visibility-inlines-hidden":
		return &c.CXX.InlinesHidden, false
	}
	return nil, false
}

// cxxChoice returns the field of a feature whose default depends on the standard.
func (c *Command) cxxChoice(name string) *token.Choice {
	switch name {
	case "sized-deallocation":
		return &c.SizedDeallocation
	case "aligned-new":
		return &c.AlignedNew
	case "char8_t":
		return &c.cxx20.Char8
	case "concepts":
		return &c.cxx20.Concepts
	case "coroutines":
		return &c.cxx20.Coroutines
	}
	return nil
}

func (c *Command) cxxLimit(name string) *int64 {
	switch name {
	case "template-depth":
		return &c.CXX.TemplateDepth
	case "constexpr-depth":
		return &c.CXX.ConstexprDepth
	case "constexpr-loop-limit":
		return &c.CXX.ConstexprLoop
	case "constexpr-ops-limit":
		return &c.CXX.ConstexprSteps
	}
	return nil
}
