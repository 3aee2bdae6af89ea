package options

import (
	"errors"
	"slices"
	"strings"

	"gob/linker/elf"
)

var errUnsupported = errors.New("gob does not support it")

// setKeyword applies -z.
func (c *Command) setKeyword(word string) error {
	name, value, _ := strings.Cut(word, "=")
	on := !strings.HasPrefix(name, "no")
	switch name {
	case "now", "lazy":
		c.LazyBinding = name == "lazy"
	case "relro", "norelro":
		c.NoRelro = !on
	case "separate-code":
		c.CodePages = CodeAlone
	case "noseparate-code":
		c.CodePages = CodePacked
	case "execstack":
		c.ExecStack = Allow
	case "noexecstack":
		c.ExecStack = Refuse
	case "text":
		c.TextRelocs = Refuse
	case "notext", "textoff":
		c.TextRelocs = Allow
	case "defs":
		c.Unresolved = Refuse
	case "undefs":
		c.Unresolved = Allow
	case "muldefs":
		c.AllowDuplicates = true
	case "dynamic-undefined-weak", "nodynamic-undefined-weak":
		c.NoDynamicWeak = !on
	case "start-stop-gc", "nostart-stop-gc":
		c.StartStopGC = on
	case "start-stop-visibility":
		return oneOf([]string{"default", "internal", "hidden", "protected"}, func(i int) {
			c.BoundsVisibility = new(elf.Visibility(i))
		})(value)
	case "nocopyreloc":
		c.NoCopyRelocs = true
	case "stack-size":
		return setNumber(&c.StackSize, value)
	case "max-page-size":
		return setNumber(&c.PageSize, value)
	case "common-page-size":
		return setNumber(&c.CommonPageSize, value)
	case "combreloc", "nocombreloc", "pack-relative-relocs", "nopack-relative-relocs":
		// These change only the output's size, or how fast it loads.
	case "nomemory-seal", "nomark-plt", "nounique", "nounique-symbol", "sectionheader", "nocommon",
		"noindirect-extern-access", "noextern-protected-data":
		// gob does so anyway.
	case "pac-plt", "memory-seal", "retpolineplt", "hazardplt", "rodynamic", "separate-loadable-segments", "mark-plt",
		"unique", "unique-symbol", "nosectionheader", "common", "indirect-extern-access", "noreloc-overflow",
		"call-nop", "report-relative-reloc", "isa-level-report", "lam-u48", "lam-u57", "lam-report",
		"lam-u48-report", "lam-u57-report", "gcs-report", "gcs-report-dynamic", "memtag-mode", "memtag-stack":
		if value != "none" {
			return errUnsupported
		}
	default:
		return c.setMark(word, name, value)
	}
	return nil
}

// setMark applies the keywords that mark the output for the loader.
func (c *Command) setMark(word, name, value string) error {
	flag := map[string]uint64{
		"nodelete": elf.Flag1NoDelete, "initfirst": elf.Flag1InitFirst, "nodlopen": elf.Flag1NoOpen,
		"origin": elf.Flag1Origin, "interpose": elf.Flag1Interpose, "nodefaultlib": elf.Flag1NoDefaultLib,
		"nodump": elf.Flag1NoDump, "global": elf.Flag1Global, "globalaudit": elf.Flag1GlobalAudit,
		"loadfltr": elf.Flag1LoadFilter,
	}[name]
	level := slices.Index([]string{"x86-64-baseline", "x86-64-v2", "x86-64-v3", "x86-64-v4"}, name)
	switch {
	case flag != 0:
		c.DynamicFlags |= flag
	case level >= 0:
		c.NeededLevels |= 1 << level
	case name == "ibt":
		c.Features |= elf.FeatureBranchTargets
	case name == "force-bti":
		c.Features |= elf.FeatureBranchTargets
		if c.MissingFeatures == ByDefault {
			c.MissingFeatures = Warn
		}
	case name == "shstk":
		c.Features |= elf.FeatureReturnProtection
	case name == "ibtplt":
		c.GuardedPLT = true
	case word == "gcs=implicit": // what the inputs agree on, as for every feature
	case name == "gcs":
		return errUnsupported
	case word == "bti-report":
		c.MissingFeatures = Warn
	case name == "cet-report" || name == "bti-report":
		return oneOf([]string{"none", "warning", "error"}, func(i int) {
			c.MissingFeatures = [...]Policy{Allow, Warn, Refuse}[i]
		})(value)
	default:
		c.UnknownKeywords = append(c.UnknownKeywords, word)
	}
	return nil
}
