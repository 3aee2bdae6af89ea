package manifest

import (
	"fmt"
	"io/fs"
	"strconv"
	"strings"
	"testing"
)

// parts are files named 0, 1 and so on, which form feeds separate.
type parts []string

func (p parts) ReadFile(path string) ([]byte, error) {
	i, err := strconv.Atoi(path)
	if err == nil && i >= 0 && i < len(p) {
		return []byte(p[i]), nil
	}
	return nil, fs.ErrNotExist
}

func numbered(count int, format string) string {
	var text strings.Builder
	for i := range count {
		fmt.Fprintf(&text, format, i+1)
	}
	return text.String()
}

func TestLimits(t *testing.T) {
	megabyte := "a = x\n" + strings.Repeat("a = $a$a\n", 20)
	nested := "rule r\n"
	for _, pair := range []string{
		"command $depfile", "depfile $deps", "deps $restat", "restat $generator",
		"generator $description", "description $nothing",
	} {
		name, value, _ := strings.Cut(pair, " ")
		nested += " " + name + " = " + strings.Repeat(value, 100) + "\n"
	}
	for text, want := range map[string]string{
		megabyte +
			strings.Repeat("a = $a$a\n", 50): "0:28: this statement expands to too much",
		"rule r\n command = $a\n" + numbered(300, "build %d: r\n") + megabyte: "0:1: 'command' for '25",
		nested + "build o: r\n":                   "0:1: 'command' for 'o' expands to too much",
		nested + " pool = $command\nbuild o: r\n": "0:1: 'pool' for 'o' expands to too much",
		"rule r\n command = $pool\n pool = $command\nbuild o: r\n": "0:1: cycle in rule variables: " +
			"pool -> command -> pool",
		"subninja 0\n": "0:1: '0' includes itself",
		numbered(60, "subninja %[1]d\ninclude %[1]d\n\f"): "expands to too much",
		"build o: phony\n" + numbered(1001,
			" v%d = 1\n"): "0:1: a build statement is limited to 1000 variables",
		"rule r\n command = $pool\n pool = $command\nbuild o: r\n pool =\n":                  "<nil>",
		strings.Repeat("subninja 1\n", 10000) + "\f" + numbered(10, "some_variable%d = 1\n"): "<nil>",
	} {
		_, err := Load(parts(strings.Split(text, "\f")), "0", Options{})
		if !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%.100q gives %v, want %s", text, err, want)
		}
	}
}

// FuzzLoad takes the last part for the text of every dyndep file.
func FuzzLoad(f *testing.F) {
	f.Add("ninja_required_version = 1.5\nv = a$ b$:$$ $\n  ${v}\npool p\n depth = 2\n# note\r\nrule r\n"+
		" command = cc $in $v $depfile\n depfile = $out.d\n pool = p\n"+
		"build a | b: r c | d || e |@ f\n v = $v$v\ninclude 1\nsubninja 2\ndefault a\n\fbuild c: phony c\n"+
		"\frule r\n command = $in_newline\nbuild f: r\n", false)
	f.Add("rule r\n command = x\n dyndep = d\nbuild a a: r || d\n\fninja_dyndep_version = 1\n"+
		"build a | b: dyndep | c\n restat = 1\n", true)
	f.Fuzz(func(t *testing.T, text string, lenient bool) {
		files := parts(strings.Split(text, "\f"))
		m, err := Load(files, "0", Options{AllowDuplicateOutputs: lenient, RefusePhonyCycles: !lenient})
		if err != nil {
			path, rest, _ := strings.Cut(err.Error(), ":")
			if strings.Trim(path, "+-0123456789") != "" || rest == "" || rest[0] < '1' || rest[0] > '9' {
				t.Fatalf("the error names no place: %v", err)
			}
			return
		}
		for _, e := range m.Edges {
			if e.Dyndep != nil && !e.DyndepLoaded {
				_ = m.LoadDyndep(e.Dyndep, []byte(files[len(files)-1]))
			}
			for _, b := range e.Rule.bindings {
				e.Get(b.name)
			}
		}
		for _, n := range m.Nodes {
			e := n.Producer
			if m.Lookup(n.Path) != n || e != nil && (m.Edges[e.Index] != e || e.Outputs[n.Slot] != n) {
				t.Fatalf("%q is not where the graph says", n.Path)
			}
		}
	})
}
