package plan

import (
	"encoding/json"
	"fmt"
	"slices"

	"github.com/zeebo/xxh3"

	"gob/config"
	"gob/config/sysroot"
	"gob/graph"
	"gob/graph/driver"
)

// compilationDatabase describes every unit of the variant, built or not, in clang's terms.
func (b *builder) compilationDatabase() *graph.Action {
	database := b.request.Out + "/compile_commands.json"
	var platformArgs []string
	if len(b.allUnits) > 0 && b.platform.Prefix == "" &&
		(b.platform.Platform != sysroot.Host() || b.sysroot().Root != "") {
		platformArgs = []string{"--target=" + b.platform.Triple(), "-nostdlibinc"}
		for _, dir := range b.sysroot().Includes {
			platformArgs = append(platformArgs, "-idirafter", dir)
		}
	}
	encode := func(text string) []byte {
		encoded, _ := json.Marshal(text)
		return encoded
	}
	starts := map[*recipe][]byte{}
	hash := xxh3.New()
	secrets := b.build.Secrets()
	isSecret := secrets.In(b.root)
	for _, u := range b.allUnits {
		if starts[u.recipe] == nil {
			command := slices.Concat([]string{"cc"}, platformArgs, u.args, []string{"-c"})
			if u.language == config.CPlusPlus {
				command = slices.DeleteFunc(command, func(arg string) bool { return arg == "-nostdlibinc" })
				command[0] = "c++"
			}
			if b.platform.Prefix != "" { // editors tell the processor from the compiler's name
				command[0] = b.platform.Prefix + map[string]string{"cc": "gcc", "c++": "g++"}[command[0]]
			}
			isSecret = isSecret || slices.ContainsFunc(command, secrets.In)
			arguments, _ := json.Marshal(command)
			starts[u.recipe] = fmt.Appendf(nil, `{"directory":%s,"arguments":%s,`, encode(b.root),
				arguments[:len(arguments)-1])
		}
		_, _ = hash.Write(starts[u.recipe])
		_, _ = hash.WriteString(u.source)
		isSecret = isSecret || secrets.In(u.source)
	}
	action := &graph.Action{
		Name: "write " + database, Key: []string{fmt.Sprint(hash.Sum128())}, Secret: isSecret, Chore: true,
	}
	action.Run = func(*graph.Task) ([]graph.Output, error) {
		size := 0
		for _, u := range b.allUnits {
			size += len(starts[u.recipe]) + 2*len(u.source) + 20
		}
		text := append(make([]byte, 0, size), '[')
		for i, u := range b.allUnits {
			if i > 0 {
				text = append(text, ',')
			}
			file := encode(driver.Operand(u.source))
			text = append(text, '\n')
			text = append(text, starts[u.recipe]...)
			text = append(text, file...)
			text = append(text, `],"file":`...)
			text = append(text, file...)
			text = append(text, '}')
		}
		return []graph.Output{{Path: database, Data: append(text, "\n]\n"...)}}, nil
	}
	return action
}
