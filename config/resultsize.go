package config

import (
	"fmt"
	"iter"
	"regexp"
	"strconv"
	"strings"

	"github.com/hashicorp/hcl/v2"
	"github.com/zclconf/go-cty/cty"
)

// checkResultSize refuses a call whose result would pass a limit. Some functions make so much out of little that it
// would be too late to look afterwards. What is wrong with the arguments otherwise, the function reports.
func checkResultSize(function string, args []cty.Value, at hcl.Range) hcl.Diagnostics {
	if resultSize(function, args) > maxValueSize {
		return tooLarge(at)
	}
	if function == "parseint" && len(args) > 0 && len(textOrEmpty(args[0])) > maxDigits {
		return tooManyDigits(at)
	}
	if (function == "format" || function == "formatlist") && formatsLongNumber(args) {
		return tooManyDigits(at)
	}
	if function == "jsondecode" && len(args) > 0 && jsonDepth(textOrEmpty(args[0])) > maxJSONNesting {
		return failure(at, "this JSON is nested more than %d deep", maxJSONNesting)
	}
	return nil
}

// maxJSONNesting is low because cty's decoder reads the text again at each level.
const maxJSONNesting = 100

func jsonDepth(text string) (deepest int) {
	depth := 0
	quoted := false
	for i := 0; i < len(text); i++ {
		c := text[i]
		switch {
		case c == '\\':
			i++
		case c == '"':
			quoted = !quoted
		case quoted:
		case c == '[' || c == '{':
			depth++
			deepest = max(deepest, depth)
		case c == ']' || c == '}':
			depth--
		}
	}
	return deepest
}

func textOrEmpty(v cty.Value) string {
	text, _ := scalarText(v)
	return text
}

// resultSize estimates a result, as roomAfter would count it. It is 0 for a function that adds little.
func resultSize(function string, args []cty.Value) float64 {
	text := func(i int) string {
		if i >= len(args) {
			return ""
		}
		return textOrEmpty(args[i])
	}
	switch function {
	case "setproduct":
		return productSize(args)
	case "indent":
		var width float64
		_, _ = fmt.Sscan(text(0), &width)
		return width * float64(1+strings.Count(text(1), "\n"))
	case "replace":
		return float64(strings.Count(text(0), text(1))) * float64(len(text(2)))
	case "split":
		return float64(strings.Count(text(1), text(0))) * elementSize
	case "words":
		return countWords(text(0)) * elementSize
	case "jsondecode", "csvdecode":
		return float64(strings.Count(text(0), ",")+strings.Count(text(0), "\n")) * elementSize
	case "join":
		count := 0
		for _, arg := range args {
			count += lengthOf(arg)
		}
		return float64(count) * float64(len(text(0)))
	case "format", "formatlist":
		return formattedSize(function, args)
	case "regexall":
		return matchesSize(text(0), text(1), "", elementSize)
	case "regexreplace":
		return matchesSize(text(1), text(0), text(2), 0)
	}
	return 0
}

func lengthOf(v cty.Value) int {
	if !isList(v) {
		return 0
	}
	return v.LengthInt()
}

func countWords(text string) (count float64) {
	for range strings.FieldsSeq(text) {
		count++
	}
	return count
}

func productSize(lists []cty.Value) float64 {
	count, rowSize := 1.0, 0.0
	for _, list := range lists {
		count *= float64(lengthOf(list))
		rowSize += float64(maxValueSize-roomAfter(list, maxValueSize)) / float64(max(1, lengthOf(list)))
	}
	return count * rowSize
}

// formattedSize adds up the verbs' widths and arguments, which a verb such as %[1]s may repeat.
func formattedSize(function string, args []cty.Value) float64 {
	if len(args) == 0 {
		return 0
	}
	rows := 1
	for _, arg := range args[1:] {
		if function == "formatlist" {
			rows = max(rows, lengthOf(arg))
		}
	}
	sizes := Mapped(args, func(arg cty.Value) float64 {
		size := float64(maxValueSize - roomAfter(arg, maxValueSize))
		if function == "formatlist" && isList(arg) {
			return size / float64(rows)
		}
		return size
	})
	size := float64(len(textOrEmpty(args[0])))
	for verb := range verbsOf(args) {
		for _, digits := range strings.FieldsFunc(verb.options, func(r rune) bool { return r < '0' || r > '9' }) {
			width, _ := strconv.ParseFloat(digits, 64)
			size += width
		}
		size += sizes[verb.arg]
	}
	return size * float64(rows)
}

// A verb is a place such as %5d in a format.
type verb struct {
	options string
	arg     int
	numeric bool
}

// verbsOf yields those verbs of a call of format that have an argument.
func verbsOf(args []cty.Value) iter.Seq[verb] {
	return func(yield func(verb) bool) {
		if len(args) == 0 {
			return
		}
		format := textOrEmpty(args[0])
		for next := 1; strings.Contains(format, "%"); {
			_, format, _ = strings.Cut(format, "%")
			rest := strings.TrimLeft(format, "0123456789#+- .[]")
			options, index, indexed := strings.Cut(format[:len(format)-len(rest)], "[")
			format = strings.TrimPrefix(rest, "%")
			if format != rest {
				continue
			}
			if indexed {
				next, _ = strconv.Atoi(strings.TrimSuffix(index, "]"))
			}
			numeric := rest != "" && strings.Contains("bdoxXeEfgG", rest[:1])
			if 0 < next && next < len(args) && !yield(verb{options, next, numeric}) {
				return
			}
			next++
		}
	}
}

// matchesSize is what it takes to give each match of a pattern a replacement, or each of its groups an overhead.
func matchesSize(pattern, text, replacement string, overhead int) float64 {
	groups := 1 + strings.Count(pattern, "(")
	copies := strings.Count(replacement, "$")
	if overhead > 0 {
		copies = groups
	}
	each := float64(len(replacement) + groups*overhead)
	copied := float64(copies) * float64(len(text))
	most := each*float64(len(text)+1) + copied
	if most <= maxValueSize {
		return most
	}
	compiled, err := regexp.Compile(pattern)
	if err != nil {
		return 0
	}
	size := 0.0
	for _, match := range compiled.FindAllStringIndex(text, int(maxValueSize/max(each, elementSize))+1) {
		size += each + float64(copies*(match[1]-match[0]))
	}
	return size
}
