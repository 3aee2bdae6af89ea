package parser

import (
	"fmt"
	"math/rand/v2"
	"os/exec"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// randomRecord defines s<n>, a variable v<n> with its first named member and some
// others all ones, and a variable z<n> with its size and alignment.
func randomRecord(random *rand.Rand, n int) string {
	pick := func(choices ...string) string { return choices[random.IntN(len(choices))] }
	attribute := func() string {
		return pick("", "", "", "", "", "", "__attribute__((packed))",
			"__attribute__((aligned("+pick("1", "2", "8", "32")+")))")
	}
	members, values := "char first;", ".first = 1"
	for i := range 1 + random.IntN(7) {
		log := random.IntN(5)
		typ := []string{"char", "short", "int", "long", "__int128"}[log]
		name := fmt.Sprint("m", i)
		width := random.IntN(8<<log + 1)
		switch {
		case random.IntN(3) == 0:
			members += fmt.Sprintf("%s %s %s;", typ, name, attribute())
		case random.IntN(8) == 0:
			members += typ + " : 0;"
			continue
		case width == 0 || random.IntN(6) == 0:
			members += fmt.Sprintf("%s : %d;", typ, width)
			continue
		default:
			members += fmt.Sprintf("%s %s : %d %s;", typ, name, width, attribute())
		}
		if random.IntN(2) == 0 {
			values += ", ." + name + " = -1"
		}
	}
	return fmt.Sprintf("#pragma pack(%s)\ntypedef %s { %s } %s s%[5]d;\n"+
		"s%[5]d v%[5]d = {%[6]s};\nshort z%[5]d[] = {sizeof(s%[5]d), _Alignof(s%[5]d)};\n",
		pick("", "", "", "", "1", "2", "4"), pick("struct", "struct", "struct", "union"),
		members, attribute(), n, values)
}

// assembledData returns the bytes under each label of gcc's assembly for variables.
func assembledData(assembly string) map[string][]byte {
	sizes := map[string]int{
		"byte": 1, "value": 2, "hword": 2, "2byte": 2, "long": 4, "word": 4, "4byte": 4,
		"quad": 8, "xword": 8, "8byte": 8,
	}
	data, label := map[string][]byte{}, ""
	for _, m := range regexp.MustCompile(`(?m)^(\w+):$|^\t\.(\w+)\t(\S+)$`).FindAllStringSubmatch(assembly, -1) {
		v, _ := strconv.ParseInt(m[3], 0, 64)
		if m[1] != "" {
			label = m[1]
		} else if m[2] == "zero" {
			data[label] = append(data[label], make([]byte, v)...)
		}
		for i := range sizes[m[2]] {
			data[label] = append(data[label], byte(v>>(8*i)))
		}
	}
	return data
}

func TestLayoutAgreesWithGCC(t *testing.T) {
	var records []string
	random := rand.New(rand.NewPCG(1, 2))
	for n := range 1500 {
		records = append(records, randomRecord(random, n))
	}
	text := strings.Join(records, "")
	for gcc, flags := range map[string]string{"x86_64-linux-gnu-gcc": "", "aarch64-linux-gnu-gcc": "--target=arm64"} {
		command := exec.Command(gcc, "-w", "-S", "-o-", "-xc", "-")
		command.Stdin = strings.NewReader(text)
		assembly, err := command.Output()
		if err != nil {
			t.Fatal(gcc, err)
		}
		want := assembledData(string(assembly))
		unit, list := newBuild(memoryFiles{"t.c": []byte(text)}, nil).run("t.c", flags, nil)
		if len(list) > 0 || len(unit.Defined) != 2*len(records) {
			t.Fatal(list)
		}
		for i, id := range unit.Defined {
			s := unit.Symbol(id)
			got := make([]byte, s.Data.Size)
			copy(got, s.Data.Bytes)
			name := unit.LinkName(s)
			if !slices.Equal(got, want[name]) {
				t.Fatalf("%s: %s\n got %x\nwant %x\n%s", gcc, name, got, want[name], records[i/2])
			}
		}
	}
}
