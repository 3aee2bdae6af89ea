package config

import (
	"bytes"
	"slices"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/zclconf/go-cty/cty"
)

// longList is the number of strings from which a list is worth reading without HCL's parser,
// which takes 4 µs for each: most of the time to plan a project that lists its sources.
const longList = 16

// parseBody gives what HCL's parser would. The plain strings that open long lists are blanked out
// first, which moves nothing else, and put into the tree afterwards. If the parser does not find a
// list at such a place, because it is inside a comment, say, the file is parsed as it is.
func parseBody(source []byte, path string) (*hclsyntax.Body, hcl.Diagnostics) {
	diags := checkNesting(source, path)
	if diags != nil {
		return nil, diags
	}
	blanked, lists := blankLongLists(source, path)
	if len(lists) > 0 {
		body, diags := parseVerbatim(blanked, path)
		if !diags.HasErrors() {
			tuples := map[int]*hclsyntax.TupleConsExpr{}
			_ = hclsyntax.VisitAll(body, func(node hclsyntax.Node) hcl.Diagnostics {
				tuple, ok := node.(*hclsyntax.TupleConsExpr)
				if ok && lists[tuple.OpenRange.Start.Byte] != nil {
					tuples[tuple.OpenRange.Start.Byte] = tuple
				}
				return nil
			})
			for at, tuple := range tuples {
				tuple.Exprs = append(lists[at], tuple.Exprs...)
			}
			if len(tuples) == len(lists) {
				return body, nil
			}
		}
	}
	return parseVerbatim(source, path)
}

func parseVerbatim(source []byte, path string) (*hclsyntax.Body, hcl.Diagnostics) {
	parsed, diags := hclsyntax.ParseConfig(source, path, hcl.InitialPos)
	return parsed.Body.(*hclsyntax.Body), diags
}

// blankLongLists returns the strings that it took out by the offset of their list's bracket.
func blankLongLists(source []byte, path string) (blanked []byte, lists map[int][]hclsyntax.Expression) {
	line, lineStart := 1, 0
	for at := 0; at < len(source); at++ {
		if source[at] == '\n' {
			line, lineStart = line+1, at+1
		}
		if source[at] != '[' {
			continue
		}
		list := plainStrings(source, path, hcl.Pos{Line: line, Column: at + 2 - lineStart, Byte: at + 1})
		// Columns count characters, and here they were counted in bytes.
		if len(list) < longList || slices.ContainsFunc(source[lineStart:at], func(c byte) bool { return c >= 0x80 }) {
			continue
		}
		if lists == nil {
			blanked, lists = bytes.Clone(source), map[int][]hclsyntax.Expression{}
		}
		lists[at] = Mapped(list, func(e *hclsyntax.LiteralValueExpr) hclsyntax.Expression { return e })
		for i := at + 1; i <= list[len(list)-1].SrcRange.End.Byte; i++ {
			if blanked[i] != '\n' {
				blanked[i] = ' '
			}
		}
	}
	return blanked, lists
}

// plainStrings reads strings that need no unescaping for as long as a comma follows each directly.
func plainStrings(source []byte, path string, at hcl.Pos) (list []*hclsyntax.LiteralValueExpr) {
	for at.Byte < len(source) {
		switch source[at.Byte] {
		case ' ', '\t':
			at.Byte, at.Column = at.Byte+1, at.Column+1
		case '\n':
			at = hcl.Pos{Line: at.Line + 1, Column: 1, Byte: at.Byte + 1}
		case '"':
			rest := source[at.Byte+1:]
			length := slices.IndexFunc(rest, func(c byte) bool {
				return c < ' ' || c > '~' || c == '"' || c == '\\' || c == '$' || c == '%'
			})
			if length < 0 || !bytes.HasPrefix(rest[length:], []byte(`",`)) {
				return list
			}
			end := hcl.Pos{Line: at.Line, Column: at.Column + length + 2, Byte: at.Byte + length + 2}
			list = append(list, &hclsyntax.LiteralValueExpr{
				Val: cty.StringVal(string(rest[:length])), SrcRange: hcl.Range{Filename: path, Start: at, End: end},
			})
			at.Byte, at.Column = end.Byte+1, end.Column+1
		default:
			return list
		}
	}
	return list
}
