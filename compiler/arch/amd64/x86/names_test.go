package x86

import (
	"strings"
	"testing"
)

func TestRegisterNames(t *testing.T) {
	for w, names := range generalNames {
		for r, name := range names {
			got, known := LookupReg(name)
			if name != "" && (!known || got != R(Reg(r)).withWidth(width(w))) {
				t.Errorf("%s gives %v at width %d", name, got.Reg(), got.width())
			}
		}
	}
	for _, name := range strings.Fields("r7 r16 r8l eal axl xmm32 xmm01 xmm100 mm8 k8 x1 12 eh") {
		got, known := LookupReg(name)
		if known {
			t.Errorf("%s is taken for %v", name, got.Reg())
		}
	}
}
