package target

import (
	"os/exec"
	"reflect"
	"strings"
	"testing"
)

// An enumeration or a size that a row leaves out would make a stage fail far from the cause.
func TestRowsAreComplete(t *testing.T) {
	optional := map[string]bool{"OtherConvention": true, "VectorSize": true, "ELFFlags": true}
	for _, row := range All() {
		value := reflect.ValueOf(*row)
		for _, field := range reflect.VisibleFields(value.Type()) {
			isChoice := field.Type.Kind() == reflect.Bool || optional[field.Name]
			if !isChoice && value.FieldByIndex(field.Index).IsZero() {
				t.Errorf("%v has no %s", row, field.Name)
			}
		}
	}
}

func TestDataModelIsGCCs(t *testing.T) {
	sizes := map[int64]string{4: "4", 8: "8"}
	digits := map[FloatFormat]string{Binary64: "53", X87: "64", Binary128: "113"}
	for _, row := range All() {
		output, err := exec.Command(row.Triple+"-gcc", "-dM", "-E", "-xc", "/dev/null").Output()
		if err != nil {
			t.Fatal(err)
		}
		macros := string(output)
		for name, want := range map[string]string{
			"__SIZEOF_POINTER__": sizes[row.PointerSize],
			"__SIZEOF_LONG__":    sizes[row.LongSize],
			"__SIZE_TYPE__":      row.SizeType.String(),
			"__INT64_TYPE__":     row.Int64Type.String(),
			"__WCHAR_TYPE__":     row.WcharType.String(),
			"__WINT_TYPE__":      row.WintType.String(),
			"__LDBL_MANT_DIG__":  digits[row.LongDouble],
		} {
			if !strings.Contains(macros, "#define "+name+" "+want+"\n") {
				t.Errorf("%v: gcc's %s is not %q", row, name, want)
			}
		}
		if row.UnsignedChar != strings.Contains(macros, "__CHAR_UNSIGNED__") {
			t.Errorf("%v: gcc's char has the other sign", row)
		}
	}
}

func TestUnknownCasesPanic(t *testing.T) {
	for name, ask := range map[string]func(){
		"architecture": func() { Of(0, Linux) },
		"system":       func() { Of(AMD64, "plan9") },
		"entry":        func() { PerArch[int]{AMD64: 1}.Of(ARM64) },
	} {
		t.Run(name, func(t *testing.T) {
			defer func() {
				if recover() == nil {
					t.Error("there was an answer")
				}
			}()
			ask()
		})
	}
}
