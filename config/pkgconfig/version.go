package pkgconfig

import (
	"fmt"
	"strings"
	"unicode"

	"gob/config"
)

func check(name, version, constraints string) error {
	for constraint := range strings.SplitSeq(constraints, ",") {
		constraint = strings.TrimSpace(constraint)
		if constraint == "" {
			continue
		}
		wanted := strings.TrimLeft(constraint, "<>=! \t")
		order := compareVersions(version, wanted)
		met, known := map[string]bool{
			"": order == 0, "=": order == 0, "==": order == 0, "!=": order != 0, "<": order < 0,
			"<=": order <= 0, ">": order > 0, ">=": order >= 0,
		}[strings.TrimSpace(strings.TrimSuffix(constraint, wanted))]
		if !known || strings.IndexFunc(wanted, isAlphanumeric) != 0 || strings.ContainsFunc(wanted, unicode.IsSpace) {
			return fmt.Errorf("%w, not %q", config.ErrConstraint, constraint)
		}
		if !met {
			return fmt.Errorf("%s is version %s, not %s", name, version, constraint)
		}
	}
	return nil
}

func isAlphanumeric(r rune) bool { return unicode.IsDigit(r) || unicode.IsLetter(r) }

// compareVersions orders as pkg-config does: runs of digits by value and after runs of letters, and a tilde
// before all else, the end included.
func compareVersions(a, b string) int {
	for {
		var x, y string
		x, a = cutRun(a)
		y, b = cutRun(b)
		switch {
		case x == "~" && y == "~":
			continue
		case x == "~":
			return -1
		case y == "~":
			return 1
		case x == "" || y == "":
			return len(x) - len(y)
		}
		xNumber, yNumber := x[0] <= '9', y[0] <= '9'
		switch {
		case xNumber && yNumber:
			x = strings.TrimLeft(x, "0")
			y = strings.TrimLeft(y, "0")
			if len(x) != len(y) {
				return len(x) - len(y)
			}
		case xNumber:
			return 1
		case yNumber:
			return -1
		}
		if x != y {
			return strings.Compare(x, y)
		}
	}
}

// cutRun returns the first tilde, run of digits or run of letters in a version, and what follows it.
func cutRun(version string) (run, rest string) {
	version = strings.TrimLeftFunc(version, func(r rune) bool { return !isAlphanumeric(r) && r != '~' })
	if strings.HasPrefix(version, "~") {
		return "~", version[1:]
	}
	rest = strings.TrimLeftFunc(version, unicode.IsDigit)
	if rest == version {
		rest = strings.TrimLeftFunc(version, unicode.IsLetter)
	}
	return version[:len(version)-len(rest)], rest
}
