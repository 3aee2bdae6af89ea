package graph

import (
	"bytes"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
)

// stagesFolder, in the state folder, has a link to each stage in use, so that those of a killed build can be found.
const stagesFolder = "/stages"

// A Stage is a new, empty folder in which one run of a command writes, in place of a folder of outputs. No other run
// knows its name, so neither leftovers nor the children of a killed run can affect the result.
//
// It lies beside the real folder, and only the extension of its name differs. A command may copy the name into what it
// writes, and Restore puts the real one back.
type Stage struct {
	// Dir is the stage.
	Dir string

	home, link      string
	extension, code string
}

// Stage makes one for the folder home, whose name ends in an extension of eight or so small letters.
// The caller removes it; if the build ends first, Close does.
func (t *Task) Stage(home string) (*Stage, error) {
	b := t.build
	extension := strings.TrimPrefix(filepath.Ext(home), ".")
	s := &Stage{home: home, extension: extension, code: lookalike(extension)}
	s.Dir = strings.TrimSuffix(home, extension) + s.code
	s.link = b.state.dir + stagesFolder + "/" + s.code
	name, inside := b.layer.InOutput(s.Dir)
	if !inside {
		return nil, fmt.Errorf("the folder %s is not in %s", home, b.options.Out)
	}
	b.sweeping.Do(func() { removeStages(b.options.Out) })
	return s, b.whileOpen(func() error {
		b.preparing.Lock() // or the new parents might be removed for being empty
		defer b.preparing.Unlock()
		b.staged = true
		err := os.MkdirAll(b.state.dir+stagesFolder, 0o777)
		if err != nil {
			return err
		}
		err = os.Symlink("../.."+strings.TrimPrefix(name, filepath.Clean(b.options.Out)), s.link)
		if err != nil {
			return err
		}
		return errors.Join(b.makeParents(name), os.Mkdir(s.Dir, 0o777))
	})
}

// lookalike returns random letters that can take a word's place without changing a length or a tar header's checksum.
func lookalike(word string) string {
	letters := []byte(word)
	for range 16 * len(letters) {
		from := rand.IntN(len(letters))
		to := rand.IntN(len(letters))
		amount := rand.N(1 + min(letters[from]-'a', 'z'-letters[to]))
		letters[from] -= amount
		letters[to] += amount
	}
	return string(letters)
}

// Restore spells the real folder wherever data has the stage, also in the forms that include guards give it.
func (s *Stage) Restore(data []byte) []byte {
	for _, form := range [][2]string{
		{"." + s.code, "." + s.extension},
		{"_" + s.code, "_" + s.extension},
		{"_" + strings.ToUpper(s.code), "_" + strings.ToUpper(s.extension)},
	} {
		if bytes.Contains(data, []byte(form[0])) {
			data = bytes.ReplaceAll(data, []byte(form[0]), []byte(form[1]))
		}
	}
	return data
}

// Remove deletes the stage.
func (s *Stage) Remove() {
	removeScratch(s.Dir)
	_ = os.Remove(s.link)
}

func (s *Stage) holds(path string) bool {
	return s != nil && strings.Contains(path, filepath.Base(s.Dir)+"/")
}

// removeStages deletes the stages in an output folder, none of which may be in use.
func removeStages(out string) {
	dir := out + stateFolder + stagesFolder
	links, _ := os.ReadDir(dir)
	for _, link := range links {
		target, _ := os.Readlink(dir + "/" + link.Name())
		name := strings.TrimPrefix(target, "../../")
		if filepath.IsLocal(name) && filepath.Ext(name) == "."+link.Name() {
			removeScratch(out + "/" + name)
			removeEmptyParents(out, name, "")
		}
		_ = os.Remove(dir + "/" + link.Name())
	}
}
