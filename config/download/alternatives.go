package download

import (
	"cmp"
	"os"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/kballard/go-shellquote"
)

// An alternative is a link that a package makes with update-alternatives, as BLAS, LAPACK and MPI do for libraries.
type alternative struct {
	link, target string
	priority     int
}

// alternativesIn finds those that a maintainer script spells out. The script is never run.
func alternativesIn(script string) (found []alternative) {
	for line := range strings.Lines(strings.ReplaceAll(script, "\\\n", " ")) {
		_, command, _ := strings.Cut(line, "update-alternatives ")
		words, _ := shellquote.Split(command)
		priority := 0
		// The forms are "--install LINK NAME TARGET PRIORITY" and, after that, "--slave LINK NAME TARGET".
		for ; len(words) > 3; words = words[1:] {
			if words[0] == "--install" && len(words) > 4 {
				priority, _ = strconv.Atoi(words[4])
			}
			if words[0] == "--install" || words[0] == "--slave" {
				found = append(found, alternative{words[1], words[3], priority})
			}
		}
	}
	return found
}

// installAlternatives makes each link lead to the best of its targets that the tree has.
func installAlternatives(tree string, alternatives []alternative) error {
	root, err := os.OpenRoot(tree)
	if err != nil {
		return err
	}
	defer root.Close()
	slices.SortStableFunc(alternatives, func(a, b alternative) int { return cmp.Compare(b.priority, a.priority) })
	for _, a := range alternatives {
		_, taken := root.Lstat("." + a.link)
		_, missing := root.Lstat("." + a.target)
		if taken == nil || missing != nil || !path.IsAbs(a.link) || strings.Contains(a.link, "$") {
			continue
		}
		err = root.MkdirAll("."+path.Dir(a.link), 0o777)
		if err == nil {
			err = root.Symlink(a.target, "."+a.link)
		}
		if err != nil {
			return err
		}
	}
	return nil
}
