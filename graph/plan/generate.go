package plan

import (
	"bytes"
	"errors"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"gob/config"
	"gob/graph"
)

// pieces lists the parts of a command's arguments and environment.
func pieces(c *config.Command) []config.Piece {
	words := slices.Concat(c.Words, c.Args)
	for _, name := range slices.Sorted(maps.Keys(c.Env)) {
		words = append(words, c.Env[name])
	}
	return slices.Concat(words...)
}

// isTool reports whether a generator means to run the program that a piece names.
func isTool(piece config.Piece) bool {
	return piece.Binary != nil && piece.Binary.Kind != config.Library && !piece.OnTarget
}

// spell writes out a command, given how to write a path and a target's file.
func spell(c *config.Command, path func(string) string, binary func(config.Piece) string) (words, env []string) {
	one := func(word config.Word) (text string) {
		for _, piece := range word {
			switch {
			case piece.Binary != nil:
				text += binary(piece)
			case piece.Path != "":
				text += path(piece.Path)
			default:
				text += piece.Text
			}
		}
		return text
	}
	for _, name := range slices.Sorted(maps.Keys(c.Env)) {
		env = append(env, name+"="+one(c.Env[name]))
	}
	return config.Mapped(slices.Concat(c.Words, c.Args), one), env
}

// onHost finds a target again among those for this machine.
func (b *builder) onHost(t *config.Target) (*builder, *config.Target) {
	host := b.builder(b.Project.Host())
	for _, other := range host.Targets {
		if other.Kind == t.Kind && other.Name == t.Name {
			return host, other
		}
	}
	b.fail(b.Project.ErrorAt(t.Position, "%s is run during the build, but is not declared for this machine", t))
	return b, t
}

// binaryActions make the file that a piece names, and whatever it needs in order to run.
func (b *builder) binaryActions(t *config.Target, form config.Linkage) []*graph.Action {
	if strings.HasSuffix(b.file(t, form), ".a") && t.Kind == config.Library {
		return []*graph.Action{b.archive(t)}
	}
	return b.runnable(t)
}

// generator returns the action of a generate or configure target.
func (b *builder) generator(t *config.Target) *graph.Action {
	action := b.generators[t]
	if action != nil {
		return action
	}
	action = &graph.Action{Name: stepName(string(t.Kind), strings.TrimSuffix(t.OutputDir, "."+string(t.Kind)))}
	b.generators[t] = action
	if t.Content == nil {
		b.fillCommand(action, t)
		return action
	}
	action.Key = []string{t.Outputs[0], shortHash(*t.Content)}
	action.Run = func(*graph.Task) ([]graph.Output, error) {
		return []graph.Output{{Path: t.OutputDir + "/" + t.Outputs[0], Data: []byte(*t.Content)}}, nil
	}
	return action
}

func (b *builder) fillCommand(action *graph.Action, t *config.Target) {
	c := t.Command
	for _, dep := range t.Deps {
		action.Deps = append(action.Deps, b.products(dep.Target)...)
	}
	for _, used := range t.Uses {
		if generates(used.Target) {
			action.Deps = append(action.Deps, b.generator(used.Target))
		}
	}
	// Paths stay relative, so that they are the same in any checkout even if the command copies them into its output.
	from := realPath(config.Join(b.root, c.WorkDir))
	relative := func(name string) string {
		if c.WorkDir != "." && !filepath.IsAbs(name) {
			name, _ = filepath.Rel(from, filepath.Join(b.root, name))
		}
		return name
	}
	locate := func(piece config.Piece) (*builder, *config.Target) {
		if isTool(piece) {
			return b.onHost(piece.Binary)
		}
		return b, piece.Binary
	}
	args, env := spell(c, relative, func(piece config.Piece) string {
		owner, binary := locate(piece)
		action.Deps = append(action.Deps, owner.binaryActions(binary, piece.Form)...)
		return relative(owner.file(binary, piece.Form))
	})
	// The program itself is named from the project's root.
	if first := c.Words[0]; len(first) == 1 && isTool(first[0]) {
		owner, tool := locate(first[0])
		if launcher := owner.launcher(tool, args[0]); len(launcher) > 1 {
			args = append(launcher, args[1:]...)
		} else {
			args[0] = owner.file(tool, 0)
		}
	} else if strings.Contains(args[0], "/") {
		if args[0] = config.Join(c.WorkDir, args[0]); !filepath.IsAbs(args[0]) {
			args[0] = "./" + args[0]
		}
	}
	command := graph.Command{Args: args, Dir: c.WorkDir, Env: env, Inputs: slices.Concat(c.Inputs, b.mentionedFiles(c, c.WorkDir))}
	for _, name := range t.Outputs {
		if name != c.Stdout {
			command.Outputs = append(command.Outputs, t.OutputDir+"/"+name)
		}
	}
	if c.Depfile != "" {
		command.Depfile = t.OutputDir + "/" + c.Depfile
	}
	action.Uncached = c.Always
	action.Key = slices.Concat(env, args, []string{"#", "dir=" + c.WorkDir, "stdout=" + c.Stdout, "depfile=" + c.Depfile}, t.Outputs, command.Inputs)
	action.Run = func(task *graph.Task) ([]graph.Output, error) {
		var printed bytes.Buffer
		if c.Stdout != "" {
			command.Stdout = &printed
		}
		outputs, err := task.Exec(command)
		if c.Stdout != "" {
			outputs = append(outputs, graph.Output{Path: t.OutputDir + "/" + c.Stdout, Data: printed.Bytes()})
		}
		if errors.Is(err, graph.ErrNotWritten) {
			err = fmt.Errorf(`%w; a command writes its outputs in "${out}", and stdout names one that takes what it prints`, err)
		}
		return outputs, err
	}
}

// realPath resolves the links in as much of an absolute path as exists yet.
func realPath(name string) string {
	if resolved, err := filepath.EvalSymlinks(name); err == nil {
		return resolved
	}
	return filepath.Join(realPath(filepath.Dir(name)), filepath.Base(name))
}

// mentionedFiles are the arguments that name existing files, as in ["sh", "gen.sh"], "--table=x.txt" and
// "@options". They count as inputs, since forgetting to declare one would leave its outputs stale.
func (b *builder) mentionedFiles(c *config.Command, dir string) (files []string) {
	words, _ := spell(c, func(name string) string { return config.Join(b.root, name) }, func(config.Piece) string { return "\n" })
	for i, word := range words {
		if len(word) >= 1024 || strings.ContainsAny(word, "\n\x00") || i == 0 && !strings.Contains(word, "/") {
			continue
		}
		option, value, _ := strings.Cut(word, "=")
		if strings.Contains(option, " ") {
			value = "" // a line of some script
		}
		for _, spelled := range config.Unique([]string{word, value, strings.TrimPrefix(word, "@")}) {
			name := strings.TrimPrefix(config.Join(dir, spelled), b.root+"/")
			if spelled != "" && !strings.HasPrefix(name, "/dev/") && !strings.HasPrefix(name, "/proc/") && b.host.IsFile(name) {
				files = append(files, name)
			}
		}
	}
	return files
}
