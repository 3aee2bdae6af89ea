package download

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"gob/config/sysroot"
)

// Machine is what Multiarch reads of this machine, so that a build can record it.
type Machine interface {
	ReadFile(name string) ([]byte, error)
	Stat(name string) (fs.FileInfo, error)
	Getenv(name string) string
}

// Multiarch returns a sysroot of the packages that dpkg has installed for another architecture, or
// "" if its C library is not among them. They share /usr/include with this machine's own packages,
// which a cross build must not see, so the sysroot is a tree of links to their files alone.
func (s *Store) Multiarch(p sysroot.Platform, machine Machine) (string, error) {
	root := machine.Getenv("DPKG_ROOT")
	_, err := machine.Stat(root + "/usr/lib/" + p.Triple() + "/crt1.o")
	if err != nil || p.Libc != sysroot.Glibc || p.Arch == sysroot.Host().Arch {
		return "", nil
	}
	status, err := machine.ReadFile(root + "/var/lib/dpkg/status")
	if errors.Is(err, fs.ErrNotExist) {
		return "", nil
	}
	if err != nil {
		return "", err
	}
	packages := installedFor(p.Arch.String(), parseStanzas(string(status)))
	if packages["libc6-dev"] == "" {
		return "", nil
	}
	names := slices.Sorted(maps.Keys(packages))
	hash := sha256.New()
	for _, name := range names {
		fmt.Fprintln(hash, root, name, packages[name].field("Version"))
	}
	home := filepath.Join(s.Dir, "multiarch", fmt.Sprintf("%s-%.8x", p, hash.Sum(nil)))
	if s.has(home) {
		return home, nil
	}
	return s.stage(func(scratch string) (string, string, error) {
		var files []string
		for _, name := range names {
			if packages[name].field("Multi-Arch") == "same" {
				name += ":" + p.Arch.String()
			}
			list, err := os.ReadFile(root + "/var/lib/dpkg/info/" + name + ".list")
			if err != nil {
				return "", "", err
			}
			files = append(files, strings.Split(string(list), "\n")...)
		}
		tree := filepath.Join(scratch, "tree")
		return tree, home, linkFiles(root, tree, files)
	})
}

// installedFor picks the packages of an architecture, and those for all architectures that they depend on.
func installedFor(architecture string, installed []stanza) map[string]stanza {
	chosen, neutral := map[string]stanza{}, map[string]stanza{}
	var queue []stanza
	for _, s := range installed {
		switch {
		case !strings.HasSuffix(s.field("Status"), " installed"):
		case s.field("Architecture") == architecture:
			queue = append(queue, s)
		case s.field("Architecture") == "all":
			neutral[s.field("Package")] = s
		}
	}
	for ; len(queue) > 0; queue = queue[1:] {
		chosen[queue[0].field("Package")] = queue[0]
		for _, word := range strings.FieldsFunc(queue[0].field("Depends"), func(r rune) bool {
			return strings.ContainsRune(" ,|:\n", r)
		}) {
			s := neutral[word]
			if s != "" {
				queue = append(queue, s)
				delete(neutral, word)
			}
		}
	}
	return chosen
}

// linkFiles links the headers, libraries and .pc files among a package list's entries into tree.
func linkFiles(root, tree string, files []string) error {
	err := mergeUsr(tree)
	if err != nil {
		return err
	}
	folders := map[string]bool{}
	for _, file := range files {
		folders[filepath.Dir(file)] = true
	}
	for _, file := range files {
		wanted := slices.ContainsFunc([]string{
			"/usr/include/", "/usr/lib", "/lib", "/usr/share/pkgconfig/",
		}, func(dir string) bool { return strings.HasPrefix(file, dir) })
		if !wanted || folders[file] {
			continue
		}
		info, err := os.Lstat(root + file)
		if err != nil || info.IsDir() {
			continue
		}
		err = os.MkdirAll(filepath.Dir(tree+file), 0o777)
		if err != nil {
			return err
		}
		err = os.Symlink(root+file, tree+file)
		if err != nil && !errors.Is(err, fs.ErrExist) {
			return err
		}
	}
	return nil
}
