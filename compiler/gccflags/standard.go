package gccflags

import (
	"strings"

	"gob/compiler/token"
)

var strictC89 = token.Dialect{Year: token.C89, Strict: true}

// ParseStandard reads the value of -std=, for C or C++.
func ParseStandard(name string) (token.Dialect, bool) {
	var d token.Dialect
	edition, gnu := strings.CutPrefix(name, "gnu")
	if !gnu {
		d.Strict = true
		iso, ok := strings.CutPrefix(name, "iso9899:")
		if ok {
			edition = map[string]string{
				"1990": "90", "199409": "94", "1999": "99", "199x": "99", "2011": "11",
				"2017": "17", "2018": "17", "2024": "23",
			}[iso]
		} else {
			edition, ok = strings.CutPrefix(name, "c")
			if !ok {
				return d, false
			}
		}
	}
	years := map[string]token.Std{
		"89": token.C89, "90": token.C89, "94": token.C94, "99": token.C99, "9x": token.C99,
		"11": token.C11, "1x": token.C11,
		"17": token.C17, "18": token.C17, "23": token.C23, "2x": token.C23,
	}
	rest, ok := strings.CutPrefix(edition, "++")
	if ok {
		d.Language = token.CPlusPlus
		edition = rest
		years = map[string]token.Std{
			"98": 1998, "03": 1998, "11": 2011, "0x": 2011, "14": 2014, "1y": 2014, "17": 2017, "1z": 2017,
			"20": 2020, "2a": 2020, "23": 2023, "2b": 2023,
		}
	}
	d.Year = years[edition]
	return d, d.Year != 0
}

func (c *Command) setStandard(name string) error {
	d, ok := ParseStandard(name)
	switch {
	case !ok:
		return unrecognized("-std=" + name)
	case d.Language == token.CPlusPlus:
		c.CXXStd = name
	default:
		c.Dialect = d
	}
	return nil
}
