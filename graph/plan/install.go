package plan

import (
	"cmp"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"gob/config"
	"gob/graph"
)

// File is one file of an installation.
type File struct {
	// Path is relative to the prefix.
	Path string
	// Link is set for a symbolic link. Otherwise an output of action is the content.
	Link string
	// Source is set for a copy of a file.
	Source string
	action *graph.Action
	output int // which of the action's
	// linked is set for a program or shared library.
	linked bool
}

// Content returns a file's bytes and permissions, once the plan has run.
func (f File) Content() ([]byte, fs.FileMode, error) {
	outputs, err := f.action.Outputs()
	if err != nil {
		return nil, 0, err
	}
	return outputs[f.output].Data, 0o644 | outputs[f.output].Mode&graph.Executable, nil
}

func actionsOf(files []File) (actions []*graph.Action) {
	for _, f := range files {
		if f.action != nil {
			actions = append(actions, f.action)
		}
	}
	return actions
}

// installed reports whether a target is for the project's users: a program other than a build tool,
// a shared library or plugin, or a library with public headers.
func (b *builder) installed(t *config.Target) bool {
	switch {
	case t.Install != nil:
		return *t.Install
	case t.Kind == config.Executable:
		return !b.tools[t]
	case t.Kind == config.Library:
		return len(t.Headers) > 0 || b.forms(t) != config.Static && t.Base.Link != "static" && !b.staysBehind(t)
	}
	return t.Kind == config.Install
}

// staysBehind reports whether a library has users, but none that is installed, directly or through other libraries.
func (b *builder) staysBehind(t *config.Target) bool {
	stays, known := b.behind[t]
	if known {
		return stays
	}
	for _, user := range b.Targets {
		if slices.ContainsFunc(user.Deps, func(dep config.Dep) bool { return dep.Target == t }) {
			stays = !b.installed(user) && (user.Kind != config.Library || b.staysBehind(user))
			if !stays {
				break
			}
		}
	}
	b.behind[t] = stays
	return stays
}

func (b *builder) libDir() string { return b.request.LibDir }

func (b *builder) installDir(t *config.Target) string {
	if t.Kind == config.Library {
		return cmp.Or(t.InstallDir, b.libDir())
	}
	return cmp.Or(t.InstallDir, "bin")
}

// An installer lists the files that targets install.
type installer struct {
	*builder
	// prefix is empty for a tree that must work wherever it is unpacked.
	prefix string
	files  []File
	owners map[string]*config.Target
	done   map[*config.Target]bool
}

func (b *builder) installation(targets []*config.Target, prefix string) []File {
	in := &installer{builder: b, prefix: prefix, owners: map[string]*config.Target{}, done: map[*config.Target]bool{}}
	for _, t := range targets {
		in.install(t)
	}
	slices.SortFunc(in.files, func(a, b File) int { return cmp.Compare(a.Path, b.Path) })
	return in.files
}

func (in *installer) add(t *config.Target, file File) {
	file.Path = path.Clean(file.Path)
	if in.prefix == "" && !filepath.IsLocal(file.Path) {
		in.fail(in.Project.ErrorAt(t.Position, "%s installs %s outside the prefix, which an archive cannot hold",
			t, path.Join(in.request.Prefix, file.Path)))
	}
	other := in.owners[file.Path]
	if other != nil {
		if !slices.Contains(in.files, file) {
			in.fail(in.Project.ErrorAt(t.Position, "%s and %s both install %s", other, t, file.Path))
		}
		return
	}
	in.owners[file.Path] = t
	in.files = append(in.files, file)
}

// copy installs a source file or a generated one.
func (in *installer) copy(t *config.Target, source, destination string) {
	in.add(t, File{Path: destination, Source: source, action: in.chore("read "+source, func(action *graph.Action) {
		for _, used := range t.Uses {
			if generates(used.Target) {
				action.After = append(action.After, in.generator(used.Target))
			}
		}
		// Permissions are not among the recorded facts.
		action.Uncached = true
		action.Run = func(task *graph.Task) ([]graph.Output, error) {
			output := graph.Output{}
			info, err := os.Stat(source)
			if err == nil && info.Mode()&0o100 != 0 {
				output.Mode = graph.Executable
			}
			output.Data, err = task.ReadFile(source)
			return []graph.Output{output}, err
		}
	})})
}

func (in *installer) install(t *config.Target) {
	if in.done[t] {
		return
	}
	in.done[t] = true
	for _, file := range t.Files {
		in.copy(t, file.Path, t.InstallDir+"/"+file.Name)
	}
	for _, page := range t.Manuals {
		in.copy(t, page, "share/man/man"+path.Ext(page)[1:2]+"/"+path.Base(page))
	}
	if t.Kind == config.Executable || t.Kind == config.Library && len(t.Sources) > 0 && in.forms(t) != config.Static {
		in.installLinked(t, true)
	}
	for _, format := range t.Images {
		name := path.Base(in.imageFile(t, format))
		in.add(t, File{Path: in.installDir(t) + "/" + name, action: in.image(t, format)})
	}
	if t.Kind == config.Library && t.Forms != config.Module {
		in.installForDevelopers(t)
	}
}

// installLinked installs a program or shared library and what it needs in order to run.
// A private library goes without the link by which other projects would find it.
func (in *installer) installLinked(t *config.Target, public bool) {
	dir := in.installDir(t)
	if in.hasImportLibrary(t) {
		dir = "bin" // Windows looks for a DLL beside the program
		if public {
			name := in.installDir(t) + "/" + path.Base(in.importLibrary(t))
			in.add(t, File{Path: name, action: in.link(t), output: 1})
		}
	}
	names := config.Mapped(in.sharedNames(t), func(name string) string { return dir + "/" + path.Base(name) })
	if !public && len(names) > 1 {
		names = names[:len(names)-1]
	}
	if in.owners[path.Clean(names[len(names)-1])] == t {
		return
	}
	action := in.link(t)
	runPaths := in.runPaths(t, in.installDir)
	if in.prefix == "/usr" || in.prefix == "/" { // the loader looks there anyway, and packages must not name it
		system, _ := filepath.Rel(dir, in.libDir())
		runPaths = slices.DeleteFunc(runPaths, func(p string) bool { return p == config.Join("$ORIGIN", system) })
	}
	if !slices.Equal(runPaths, in.runPaths(t, in.builtIn)) {
		action = in.once(stepName("link", in.file(t, 0))+" for installing", func(action *graph.Action) {
			in.fillLink(action, t, runPaths, nil)
		})
	}
	in.add(t, File{Path: names[0], action: action, linked: in.platform.Prefix == ""})
	for i, name := range names[1:] {
		in.add(t, File{Path: name, Link: path.Base(names[i])})
	}
	for _, alias := range t.Aliases {
		if in.platform.IsWindows() { // where a link takes a privilege
			in.add(t, File{Path: dir + "/" + alias + path.Ext(names[0]), action: action, linked: true})
			continue
		}
		target, _ := filepath.Rel(path.Dir(dir+"/"+alias), names[0])
		in.add(t, File{Path: dir + "/" + alias, Link: target})
	}
	for _, companion := range in.companions(t) {
		if companion.Kind == config.Library && !in.linksStatically(t) {
			in.installLinked(companion, false)
		}
	}
}

// usage is what the users of an installed library need.
type usage struct {
	library *config.Target
	hasCode bool
	// These are other installed libraries, and packages. The private ones and privateLinks are for a static link.
	requires, privateRequires []*config.Target
	privateLinks              []string
}

func (u *usage) compileFlags() []string {
	public := config.Settings{Defines: u.library.Public.Defines, Flags: u.library.Public.Flags}
	return public.Args(config.C)
}

// installForDevelopers installs a library's archive and headers, and describes it to pkg-config and CMake.
func (in *installer) installForDevelopers(t *config.Target) {
	// Libraries that are not installed themselves go into this one's archive, or it could not be used.
	absorbed := []*config.Target{t}
	u := &usage{library: t}
	exported := visible(&config.Target{Deps: slices.DeleteFunc(slices.Clone(t.Deps), func(dep config.Dep) bool {
		return !dep.Public
	})})
	for _, p := range in.parts(t) {
		list := &u.privateRequires
		if slices.Contains(exported, p.Target) || in.forms(t) == config.Static {
			list = &u.requires
		}
		switch {
		case p.Found != nil:
			*list = append(*list, p.Target)
		case p.Kind != config.Library:
		case in.installed(p.Target) && len(p.Headers) > 0 && (!p.Foreign || slices.Contains(exported, p.Target)):
			in.install(p.Target)
			*list = append(*list, p.Target)
		default:
			absorbed = append(absorbed, p.Target)
		}
	}
	u.hasCode = slices.ContainsFunc(absorbed, func(t *config.Target) bool { return len(t.Sources) > 0 })
	file := in.file(t, config.Static)
	if u.hasCode && in.forms(t)&config.Static != 0 {
		action := in.archive(t)
		if len(absorbed) > 1 {
			action = in.once(stepName("archive", file)+" for installing", func(action *graph.Action) {
				in.fillArchive(action, "", absorbed...)
			})
		}
		in.add(t, File{Path: in.installDir(t) + "/" + path.Base(file), action: action})
	}
	if len(t.Headers) == 0 {
		return
	}
	for _, header := range t.Headers {
		in.copy(t, header, "include/"+headerName(t, header))
	}
	for _, part := range absorbed {
		u.privateLinks = slices.Concat(u.privateLinks, linkWords(part.Base), linkWords(part.Own),
			linkWords(part.Public))
		if slices.ContainsFunc(in.units[part], func(u *unit) bool { return u.language == config.CPlusPlus }) {
			u.privateLinks = append(u.privateLinks, "-lstdc++")
		}
	}
	in.addText(t, in.libDir()+"/pkgconfig/"+path.Base(t.OutputName)+".pc", in.pkgConfigFile(u))
	in.installCMakePackage(u)
}

// addText installs a file that gob writes. Several targets may add the same.
func (in *installer) addText(t *config.Target, name, text string) {
	write := in.chore("describe "+in.label+" "+name+" "+shortHash(text), func(action *graph.Action) {
		action.Key = []string{text}
		action.Run = func(*graph.Task) ([]graph.Output, error) { return []graph.Output{{Data: []byte(text)}}, nil }
	})
	in.add(t, File{Path: name, action: write})
}

// headerName is what #include calls a public header: its path below the nearest public include folder.
func headerName(t *config.Target, header string) string {
	dirs := slices.Clone(t.Public.Includes)
	for _, used := range t.Uses {
		if generates(used.Target) {
			dirs = append(dirs, used.OutputDir)
		}
	}
	best := ""
	for _, dir := range dirs {
		name, below := strings.CutPrefix(header, dir+"/")
		if (below || dir == ".") && filepath.IsLocal(name) && (best == "" || len(name) < len(best)) {
			best = name
		}
	}
	return cmp.Or(best, path.Base(header))
}
