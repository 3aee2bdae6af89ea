package plan

import (
	"bytes"
	"errors"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"time"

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

// namedPaths lists the files and folders that a command has by reference, such as other generators' outputs.
func namedPaths(c *config.Command) (paths []string) {
	for _, piece := range pieces(c) {
		if piece.Path != "" {
			paths = append(paths, piece.Path)
		}
	}
	return paths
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
	host := b.variant(variantKey{b.Project.Host(), b.isTrainer})
	if host.byName == nil {
		host.byName = map[string]*config.Target{}
		for _, other := range host.Targets {
			host.byName[other.String()] = other
		}
	}
	other := host.byName[t.String()]
	if other != nil {
		return host, other
	}
	b.fail(b.Project.ErrorAt(t.Position, "%s is run during the build, but is not declared for this machine", t))
	return b, t
}

// binaryActions make the file that a piece names, and whatever it needs in order to run.
func (b *builder) binaryActions(t *config.Target, form config.Linkage) []*graph.Action {
	if b.isArchive(t, form) {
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
	if t.Converts {
		return b.shared[conversionName(t.OutputDir)]
	}
	action = &graph.Action{Name: stepName(string(t.Kind), strings.TrimSuffix(t.OutputDir, "."+string(t.Kind)))}
	b.generators[t] = action
	if t.Content == nil {
		b.fillCommand(action, t)
		return action
	}
	action.Key = []string{t.Outputs[0], shortHash(*t.Content)}
	action.Secret = b.build.Secrets().In(*t.Content)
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
	var programs []*graph.Action
	for _, piece := range pieces(c) {
		if piece.Binary != nil {
			owner, binary := b.locate(piece)
			programs = append(programs, owner.binaryActions(binary, piece.Form)...)
		}
	}
	action.Deps = append(action.Deps, programs...)
	commandIn := b.generatorCommand(t)
	mentioned := b.mentions(c, c.WorkDir)
	inputs := slices.Concat(c.Inputs, mentioned.files)
	usual := commandIn(t.OutputDir)
	settings := []string{"#", "dir=" + c.WorkDir, "stdout=" + c.Stdout, "depfile=" + c.Depfile}
	action.Key = slices.Concat(usual.Env, usual.Args, settings, t.Outputs, inputs, mentioned.folders)
	action.Uncached = c.Always
	action.Local = !c.Hermetic
	action.Portable = c.Hermetic && !c.Always
	action.Run = func(task *graph.Task) ([]graph.Output, error) {
		// A depfile says which of a folder's files matter.
		b.dependOnFolders(task, mentioned.folders, c.Depfile == "")
		for _, file := range mentioned.files {
			dependOnMode(task, file)
		}
		stage, err := task.Stage(t.OutputDir)
		if err != nil {
			return nil, err
		}
		defer stage.Remove()
		command := commandIn(stage.Dir)
		command.Stage = stage
		command.Inputs = inputs
		command.Guess, command.Needs = time.Second, slices.Concat(graph.Files(programs), namedPaths(c))
		var printed bytes.Buffer
		if c.Stdout != "" {
			command.Stdout = &printed
		}
		outputs, err := task.Exec(command)
		if c.Stdout != "" {
			text := stage.Restore(printed.Bytes())
			outputs = append(outputs, graph.Output{Path: t.OutputDir + "/" + c.Stdout, Data: text})
		}
		if errors.Is(err, graph.ErrNotWritten) {
			const advice = `a command writes its outputs in "${out}", and stdout names one that takes what it prints`
			err = fmt.Errorf("%w; %s", err, advice)
		}
		return outputs, err
	}
}

// locate finds the target whose file a piece of a generator's command names.
func (b *builder) locate(piece config.Piece) (*builder, *config.Target) {
	if isTool(piece) {
		return b.onHost(piece.Binary)
	}
	return b, piece.Binary
}

// generatorCommand returns a function that spells a generator's command for a given ${out}. Actions may call it.
func (b *builder) generatorCommand(t *config.Target) func(out string) graph.Command {
	c := t.Command
	files := map[config.Piece]string{}
	for _, piece := range pieces(c) {
		if piece.Binary != nil {
			owner, binary := b.locate(piece)
			files[piece] = owner.file(binary, piece.Form)
		}
	}
	var launcher []string // without the program, which comes last
	first := c.Words[0]
	runsTool := len(first) == 1 && isTool(first[0])
	if runsTool {
		owner, tool := b.locate(first[0])
		launcher = owner.localLauncher(tool, "")
		launcher = launcher[:len(launcher)-1]
	}
	return func(out string) graph.Command {
		moved := func(name string) string {
			if name == t.OutputDir || strings.HasPrefix(name, t.OutputDir+"/") {
				return out + name[len(t.OutputDir):]
			}
			return name
		}
		dir := moved(c.WorkDir)
		// Paths stay relative, so they are the same in any checkout even if the command copies them into its output.
		relative := func(name string) string {
			name = moved(name)
			if dir != "." && !filepath.IsAbs(name) {
				name, _ = filepath.Rel(realPath(config.Join(b.root, dir)), filepath.Join(b.root, name))
			}
			return name
		}
		args, env := spell(c, relative, func(piece config.Piece) string { return relative(files[piece]) })
		// The program itself is named from the project's root.
		switch {
		case len(launcher) > 0:
			args = slices.Concat(launcher, args)
		case runsTool:
			args[0] = files[first[0]]
		case strings.Contains(args[0], "/"):
			args[0] = config.Join(dir, args[0])
			if !filepath.IsAbs(args[0]) {
				args[0] = "./" + args[0]
			}
		}
		command := graph.Command{Args: args, Dir: dir, Env: env}
		for _, name := range t.Outputs {
			if name != c.Stdout {
				command.Outputs = append(command.Outputs, out+"/"+name)
			}
		}
		if c.Depfile != "" {
			command.Depfile = out + "/" + c.Depfile
		}
		return command
	}
}

// realPath resolves the links in as much of an absolute path as exists yet.
func realPath(name string) string {
	resolved, err := filepath.EvalSymlinks(name)
	if err == nil {
		return resolved
	}
	return filepath.Join(realPath(filepath.Dir(name)), filepath.Base(name))
}
