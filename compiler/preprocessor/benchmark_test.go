package preprocessor

import (
	"os"
	"strings"
	"testing"
)

// disk reads each file once, as a build's reader does.
type disk struct{ memory }

func (d disk) ReadFile(name string) ([]byte, error) {
	data, known := d.memory[name]
	if !known {
		data, _ = os.ReadFile(name)
		d.memory[name] = data
	}
	if data == nil {
		return nil, os.ErrNotExist
	}
	return data, nil
}

func BenchmarkLibcHeaders(b *testing.B) {
	var source string
	for name := range strings.FieldsSeq("stdio stdlib string unistd signal pthread math sys/socket") {
		source += "#include <" + name + ".h>\n"
	}
	files := disk{memory{"a.c": []byte(source)}}
	options := testOptions()
	options.StandardDirs = []string{"/usr/include/x86_64-linux-gnu", "/usr/include"}
	for name, share := range map[string]bool{"alone": false, "shared": true} {
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			session := NewSession(Features{}, share)
			for b.Loop() {
				u := session.Open("a.c", options, files)
				for u.Next() != nil {
				}
				if u.Reporter.HasErrors() {
					b.Fatal(u.Reporter.Diagnostics()[0].Message)
				}
				u.Close()
			}
		})
	}
}
