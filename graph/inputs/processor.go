package inputs

import (
	"fmt"
	"strings"

	"github.com/klauspost/cpuid/v2"

	"gob/graph/digest"
)

// Processor is the name of a fact of kind Env that no environment can hold. Its value
// describes this machine's processor, as far as -march=native and its kin can tell it from others.
const Processor = "-march=native"

// NamesProcessor reports whether a command's text may have a flag, such as -mcpu=native, whose meaning is Processor.
func NamesProcessor(text string) bool { return strings.Contains(text, "=native") }

func describeProcessor() string {
	cpu := &cpuid.CPU
	features := digest.OfString(fmt.Sprint(cpu.FeatureSet(), cpu.Cache, cpu.CacheLine))
	return fmt.Sprintf("native=%s-%d-%d-%016x", cpu.VendorID, cpu.Family, cpu.Model, features.Lo)
}

// Processor gives the value of that fact, which the snapshot will then hold.
func (l *Layer) Processor() string { return string(l.Observe(Env, Processor).detail.data) }
