package plan

import (
	"bytes"
	"cmp"
	"fmt"
	"image/png"
	"path"
	"strings"

	"github.com/tc-hib/winres"
	"github.com/tc-hib/winres/version"

	"gob/config"
	"gob/graph"
)

// What only programs for Windows need: import libraries, resources, and Wine.

func (b *builder) hasImportLibrary(t *config.Target) bool {
	return b.platform.IsWindows() && t.Kind == config.Library && t.Forms != config.Module
}

// wine is the command that runs a program, whose path follows it. Wine is quiet, but for why a DLL cannot be loaded.
func (b *builder) wine(t *config.Target) []string {
	inputs := b.build.Inputs()
	wine, err := inputs.LookPath("wine")
	if err != nil {
		b.fail(fmt.Errorf("running a program for %s takes wine, which is not on PATH: install wine and wine64",
			b.platform.Name))
	}
	var folders []string
	for _, other := range b.loaded(t) {
		folders = append(folders, config.Join(b.root, b.builtIn(other)))
	}
	folders = append(config.Unique(folders), inputs.Getenv("WINEPATH"))
	return []string{
		"/usr/bin/env", "WINEDEBUG=" + cmp.Or(inputs.Getenv("WINEDEBUG"), "-all,err+module,err+virtual"),
		"WINEPATH=" + strings.Join(folders, ";"), wine,
	}
}

// resourcesOf returns the action whose output is the object of a target's resources, or nil if it has none.
func (b *builder) resourcesOf(t *config.Target) *graph.Action {
	number := cmp.Or(t.Version, t.Project.Version)
	bringsItsOwn := false
	for _, source := range t.Sources {
		bringsItsOwn = bringsItsOwn || path.Ext(source.Path) == ".res"
	}
	if bringsItsOwn || t.Kind == config.Test {
		number = ""
	}
	if !b.platform.IsWindows() || number+t.Icon+t.Manifest == "" {
		return nil
	}
	file := b.file(t, 0)
	return b.chore(stepName("gather the resources of", file), func(action *graph.Action) {
		action.Key = []string{number, t.Icon, t.Manifest, t.Project.Name, t.Project.Description}
		action.After = config.Mapped(b.view(t).generators, b.generator)
		action.Run = func(task *graph.Task) ([]graph.Output, error) {
			var set winres.ResourceSet
			if number != "" {
				set.SetVersionInfo(versionInfo(t, number, path.Base(file)))
			}
			err := cmp.Or(addFile(task, t.Icon, &set, addIcon), addFile(task, t.Manifest, &set, addManifest))
			if err != nil {
				return nil, err
			}
			var object bytes.Buffer
			err = set.WriteObject(&object, winres.ArchAMD64)
			return []graph.Output{{Data: object.Bytes()}}, err
		}
	})
}

func versionInfo(t *config.Target, number, file string) version.Info {
	var info version.Info
	if t.Kind == config.Library {
		info.Type = version.DLL
	}
	for key, text := range map[string]string{
		version.ProductName: t.Project.Name, version.FileDescription: t.Project.Description,
		version.OriginalFilename: file, version.FileVersion: number,
		version.ProductVersion: cmp.Or(t.Project.Version, number),
	} {
		_ = info.Set(version.LangDefault, key, strings.ReplaceAll(text, "\x00", "")) // all that it would refuse
	}
	info.SetFileVersion(number)
	info.SetProductVersion(cmp.Or(t.Project.Version, number))
	return info
}

func addFile(
	task *graph.Task, name string, set *winres.ResourceSet, add func(*winres.ResourceSet, []byte,
	) error) error {
	if name == "" {
		return nil
	}
	data, err := task.Exact().ReadFile(name)
	if err != nil {
		return err
	}
	err = add(set, data)
	if err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	return nil
}

// addIcon takes an .ico file, or a PNG that it scales to the usual sizes. Explorer shows the icon with the lowest
// number.
func addIcon(set *winres.ResourceSet, data []byte) error {
	icon, err := winres.LoadICO(bytes.NewReader(data))
	if err != nil {
		picture, notPNG := png.Decode(bytes.NewReader(data))
		if notPNG != nil {
			return fmt.Errorf("an icon is an .ico or a .png file (%w; %w)", err, notPNG)
		}
		icon, err = winres.NewIconFromResizedImage(picture, nil)
	}
	if err != nil {
		return err
	}
	return set.SetIcon(winres.ID(1), icon)
}

// addManifest checks the XML, since Windows would refuse to start the program, and keeps its text.
func addManifest(set *winres.ResourceSet, data []byte) error {
	_, err := winres.AppManifestFromXML(data)
	if err != nil {
		return err
	}
	return set.Set(winres.RT_MANIFEST, winres.ID(1), winres.LCIDDefault, data)
}
