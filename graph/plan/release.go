package plan

import (
	"archive/tar"
	"bytes"
	"crypto/sha256"
	"fmt"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/klauspost/compress/gzip"

	"gob/config"
	"gob/graph"
	"gob/linker/image"
)

// releaseDir holds the archives and their checksums.
const releaseDir = config.OutputDir + "/" + config.ReleaseFolder

// Archive is the release for one platform.
type Archive struct {
	Platform, Path string
	action         *graph.Action
}

// Facts returns the size of a finished archive, and the oldest glibc that its programs run on, if they need one.
func (a *Archive) Facts() (size int, glibc string, err error) {
	outputs, err := a.action.Outputs()
	if err != nil {
		return 0, "", err
	}
	return len(outputs[0].Data), string(outputs[1].Data), nil
}

// releaseArchive packs an installation that works wherever it is unpacked.
func (b *builder) releaseArchive(targets []*config.Target) *Archive {
	name := strings.ReplaceAll(strings.Join(slices.DeleteFunc([]string{
		b.Project.Name, b.Project.Version, b.platform.Name,
	}, func(s string) bool { return s == "" }), "-"), "/", "-")
	files := b.installation(targets, "")
	archive := &Archive{Platform: b.platform.Name, Path: releaseDir + "/" + name + ".tar.gz"}
	archive.action = &graph.Action{
		Name: stepName("pack", archive.Path), Deps: actionsOf(files),
		Key: config.Mapped(files, func(f File) string { return f.Path + " " + f.Link }),
		Run: func(task *graph.Task) ([]graph.Output, error) {
			packed, glibc, err := pack(task, name, files)
			return []graph.Output{{Path: archive.Path, Data: packed}, {Data: []byte(glibc)}}, err
		},
	}
	return archive
}

// pack writes files in their order with fixed owners and times, so the same files give the same bytes.
func pack(task *graph.Task, top string, files []File) (packed []byte, glibc string, err error) {
	date, err := sourceDate(task)
	if err != nil {
		return nil, "", err
	}
	var out bytes.Buffer
	compressor := gzip.NewWriter(&out)
	writer := tar.NewWriter(compressor)
	folders := map[string]bool{".": true}
	var add func(header tar.Header, content []byte)
	add = func(header tar.Header, content []byte) {
		dir := path.Dir(path.Clean(header.Name))
		if !folders[dir] {
			folders[dir] = true
			add(tar.Header{Typeflag: tar.TypeDir, Name: dir + "/", Mode: 0o755}, nil)
		}
		header.Size, header.ModTime = int64(len(content)), date
		if err == nil {
			err = writer.WriteHeader(&header)
		}
		if err == nil {
			_, err = writer.Write(content)
		}
	}
	var newest []int
	for _, file := range files {
		name := top + "/" + file.Path
		if file.Link != "" {
			add(tar.Header{Typeflag: tar.TypeSymlink, Name: name, Linkname: file.Link, Mode: 0o777}, nil)
			continue
		}
		content, mode, err := file.Content()
		var debug []byte
		if err == nil && file.linked {
			needed := image.GlibcNeeded(content)
			if slices.Compare(needed, newest) > 0 {
				newest = needed
			}
			content, debug, err = image.SplitDebug(content, path.Base(name)+".debug")
		}
		if err != nil {
			return nil, "", fmt.Errorf("%s: %w", file.Path, err)
		}
		add(tar.Header{Name: name, Mode: int64(mode)}, content)
		if debug != nil {
			add(tar.Header{Name: name + ".debug", Mode: 0o644}, debug)
		}
	}
	if err == nil {
		err = writer.Close()
	}
	if err == nil {
		err = compressor.Close()
	}
	return out.Bytes(), strings.Join(config.Mapped(newest, strconv.Itoa), "."), err
}

// checksums writes SHA256SUMS as sha256sum does.
func checksums(archives []*Archive) *graph.Action {
	const file = releaseDir + "/SHA256SUMS"
	return &graph.Action{
		Name: stepName("write", file), Chore: true,
		Deps: config.Mapped(archives, func(a *Archive) *graph.Action { return a.action }),
		Run: func(*graph.Task) ([]graph.Output, error) {
			var text []byte
			for _, archive := range archives {
				packed, err := firstOutput(archive.action)
				if err != nil {
					return nil, err
				}
				text = fmt.Appendf(text, "%x  %s\n", sha256.Sum256(packed), path.Base(archive.Path))
			}
			return []graph.Output{{Path: file, Data: text}}, nil
		},
	}
}
