package plan

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/klauspost/compress/gzip"

	"gob/config"
	"gob/graph"
	"gob/linker/image"
)

// releaseDir holds the archives and their checksums.
func (p *Plan) releaseDir() string { return p.request.Out + "/" + config.ReleaseFolder }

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

// IsZip reports whether the archive is for Windows.
func (a *Archive) IsZip() bool { return strings.HasSuffix(a.Path, ".zip") }

// releaseArchive packs an installation that works wherever it is unpacked.
func (b *builder) releaseArchive(targets []*config.Target) *Archive {
	name := strings.ReplaceAll(strings.Join(slices.DeleteFunc([]string{
		b.Project.Name, b.Project.Version, b.platform.Name,
	}, func(s string) bool { return s == "" }), "-"), "/", "-")
	files := b.installation(targets, "")
	extension, pack := ".tar.gz", packTar
	if b.platform.IsWindows() {
		extension, pack = ".zip", packZip
	}
	archive := &Archive{Platform: b.platform.Name, Path: b.releaseDir() + "/" + name + extension}
	archive.action = &graph.Action{
		Name: stepName("pack", archive.Path), Deps: actionsOf(files),
		Key: config.Mapped(files, func(f File) string { return f.Path + " " + f.Link }),
		Run: func(task *graph.Task) ([]graph.Output, error) {
			date, err := sourceDate(task)
			if err != nil {
				return nil, err
			}
			members, glibc, err := listMembers(name, files)
			if err != nil {
				return nil, err
			}
			packed, err := pack(members, date)
			return []graph.Output{{Path: archive.Path, Data: packed}, {Data: []byte(glibc)}}, err
		},
	}
	return archive
}

// A member is a file, a folder or a link in an archive.
type member struct {
	name, link string
	mode       fs.FileMode
	content    []byte
}

// listMembers puts each folder before its files, and a program's debug information in a file beside it.
func listMembers(top string, files []File) (members []member, glibc string, err error) {
	folders := map[string]bool{".": true}
	var add func(m member)
	add = func(m member) {
		dir := path.Dir(path.Clean(m.name))
		if !folders[dir] {
			folders[dir] = true
			add(member{name: dir + "/", mode: fs.ModeDir | 0o755})
		}
		members = append(members, m)
	}
	var newest []int
	for _, file := range files {
		name := top + "/" + file.Path
		if file.Link != "" {
			add(member{name: name, link: file.Link, mode: fs.ModeSymlink | 0o777})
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
		add(member{name: name, mode: mode, content: content})
		if debug != nil {
			add(member{name: name + ".debug", mode: 0o644, content: debug})
		}
	}
	return members, strings.Join(config.Mapped(newest, strconv.Itoa), "."), nil
}

// packTar writes fixed owners and times, so the same files give the same bytes.
func packTar(members []member, date time.Time) ([]byte, error) {
	var out bytes.Buffer
	compressor := gzip.NewWriter(&out)
	writer := tar.NewWriter(compressor)
	for _, m := range members {
		header := tar.Header{
			Name: m.name, Linkname: m.link, Mode: int64(m.mode.Perm()), Size: int64(len(m.content)), ModTime: date,
		}
		if m.link != "" {
			header.Typeflag = tar.TypeSymlink
		}
		err := writer.WriteHeader(&header)
		if err == nil {
			_, err = writer.Write(m.content)
		}
		if err != nil {
			return nil, err
		}
	}
	err := errors.Join(writer.Close(), compressor.Close())
	return out.Bytes(), err
}

// packZip is packTar for Windows, whose installations have no links. The format's dates start in 1980.
func packZip(members []member, date time.Time) ([]byte, error) {
	earliest := time.Date(1980, time.January, 1, 0, 0, 0, 0, time.UTC)
	if date.Before(earliest) {
		date = earliest
	}
	var out bytes.Buffer
	writer := zip.NewWriter(&out)
	for _, m := range members {
		header := zip.FileHeader{Name: m.name, Method: zip.Deflate, Modified: date}
		header.SetMode(m.mode)
		file, err := writer.CreateHeader(&header)
		if err == nil && !m.mode.IsDir() {
			_, err = file.Write(m.content)
		}
		if err != nil {
			return nil, err
		}
	}
	err := writer.Close()
	return out.Bytes(), err
}

// checksums writes SHA256SUMS as sha256sum does.
func (p *Plan) checksums() *graph.Action {
	archives, file := p.Archives, p.releaseDir()+"/SHA256SUMS"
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
