// Package flags reads gcc's -m flags for riscv64.
package flags

import (
	"regexp"
	"slices"
	"strings"

	"gob/compiler/codegen/mir"
	"gob/compiler/gccflags/option"
)

const (
	// neutral ask for what gob does anyway, or only permit or tune. Code for medany also serves for medlow.
	neutral = `abi=lp64d cmodel=medany cmodel=medlow little-endian relax no-relax no-strict-align div fdiv plt
		explicit-relocs no-explicit-relocs no-save-restore no-riscv-attribute no-csr-check inline-atomics
		shorten-memrefs no-shorten-memrefs align-data=xlen preferred-stack-boundary=4 tls-dialect=trad
		stack-protector-guard=global isa-spec=2.2 isa-spec=20190608 isa-spec=20191213`
	neutralPrefixes = "small-data-limit= branch-cost="

	// required are the extensions that all generated code uses.
	required = "imafdc"
	// announced are those that the assembler has too, and a macro tells of. implied add nothing to RV64GC.
	announced = "zba zbb zbs"
	implied   = "zicsr zifencei zmmul zaamo zalrsc zca zcd zicntr zihintpause"
)

// Apply checks flags, which lack their "-m", and returns the macros of the extensions that are on beyond RV64GC.
// Code is always generated for that.
func Apply(flags []string, _ *mir.Policy) (features string, err error) {
	for _, flag := range flags {
		value, isArch := strings.CutPrefix(flag, "arch=")
		switch {
		case isArch:
			features, err = parseArch("-m"+flag, value)
		case flag == "cpu=sifive-u54" || flag == "cpu=sifive-u74": // both are RV64GC
		case !option.Listed(neutral, flag) && !option.HasPrefixIn(neutralPrefixes, flag):
			err = option.Unsupported("-m" + flag)
		}
		if err != nil {
			return "", err
		}
	}
	return features, nil
}

// parseArch reads a name by the manual's chapter "ISA Extension Naming Conventions".
func parseArch(flag, value string) (features string, err error) {
	refuse := func(reason string) (string, error) {
		refusal := option.Invalid(flag, "gob does not support the option '%s': %s", flag, reason)
		refusal.Unsupported = true
		return "", refusal
	}
	rest, ok := strings.CutPrefix(value, "rv64")
	if !ok && strings.HasPrefix(value, "rv32") {
		return refuse("it compiles only for 64 bits")
	}
	if !ok {
		return "", option.Invalid(flag, "the value in '%s' must start with rv64", flag)
	}
	var letters string
	var macros []string
	versions := regexp.MustCompile(`\d+(p\d+)?`)
	for name := range strings.SplitSeq(versions.ReplaceAllString(rest, ""), "_") {
		switch {
		case option.Listed(announced, name):
			macros = append(macros, "__riscv_"+name+"=1000000")
		case option.Listed(implied, name):
		case strings.Trim(name, required+"g") == "":
			letters += strings.Replace(name, "g", "imafd", 1)
		default:
			return refuse("it lacks the extension '" + strings.TrimLeft(name, required+"g") + "'")
		}
	}
	for _, letter := range required {
		if !strings.ContainsRune(letters, letter) {
			return refuse("its code needs the extension '" + string(letter) + "'")
		}
	}
	slices.Sort(macros)
	return strings.Join(slices.Compact(macros), " "), nil
}
