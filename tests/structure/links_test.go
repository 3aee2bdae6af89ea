package structure

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/bmatcuk/doublestar/v4"
)

var (
	markdownCode    = regexp.MustCompile("(?ms)^```.*?^```")
	markdownLink    = regexp.MustCompile(`\]\(([^\s:#)]*)(#[^\s)]+)?\)`)
	markdownHeading = regexp.MustCompile(`(?m)^#+ (.*)`)
	notInAnchor     = regexp.MustCompile(`[^\w -]`)
)

func readProse(t *testing.T, page string) string {
	text, err := os.ReadFile(page)
	if err != nil {
		t.Fatal(err)
	}
	return markdownCode.ReplaceAllString(string(text), "")
}

// hasAnchor names headings as GitHub does.
func hasAnchor(prose, anchor string) bool {
	for _, heading := range markdownHeading.FindAllStringSubmatch(prose, -1) {
		words := notInAnchor.ReplaceAllString(strings.ToLower(heading[1]), "")
		if "#"+strings.ReplaceAll(words, " ", "-") == anchor {
			return true
		}
	}
	return false
}

func TestLinksOfTheManualLeadSomewhere(t *testing.T) {
	pages, err := doublestar.FilepathGlob("../../{.,docs,examples,tests}/*.md")
	if err != nil || len(pages) == 0 {
		t.Fatal("found no pages:", err)
	}
	for _, page := range pages {
		for _, link := range markdownLink.FindAllStringSubmatch(readProse(t, page), -1) {
			file, anchor := page, link[2]
			if link[1] != "" {
				file = filepath.Join(filepath.Dir(page), link[1])
			}
			_, err = os.Stat(file)
			if err != nil {
				t.Errorf("%s: %v", page, err)
			} else if anchor != "" && !hasAnchor(readProse(t, file), anchor) {
				t.Errorf("%s: %s has no heading %s", page, file, anchor)
			}
		}
	}
}
