package coverage

import (
	"bytes"
	_ "embed"
	"fmt"
	"html"
	"strings"
)

//go:embed style.css
var style string

// Pages gives the HTML report's files by their names, starting from index.html. read gives a source's text.
func (r Report) Pages(title string, read func(path string) ([]byte, error)) map[string][]byte {
	pages := map[string][]byte{"style.css": []byte(style)}
	index := newPage("Coverage of " + title)
	index.beginFiles()
	for i, path := range r.paths() {
		name := fmt.Sprintf("file%d.html", i+1)
		index.row(fmt.Sprintf(`<a href="%s">%s</a>`, name, escaped(path)), summarise(r[path]))
		text, err := read(path)
		if err != nil {
			text = []byte(err.Error())
		}
		pages[name] = sourcePage(path, r[path], string(text))
	}
	index.WriteString("<tfoot>")
	index.row("All files", r.total())
	index.WriteString("</table>\n")
	pages["index.html"] = index.Bytes()
	return pages
}

func escaped(text string) string { return html.EscapeString(strings.ToValidUTF8(text, "\uFFFD")) }

type page struct{ bytes.Buffer }

func newPage(title string) *page {
	p := &page{}
	p.WriteString(`<!doctype html><html lang="en"><meta charset="utf-8">` + "\n" +
		`<meta name="viewport" content="width=device-width"><link rel="stylesheet" href="style.css">` + "\n")
	fmt.Fprintf(p, "<title>%s</title><h1>%[1]s</h1>\n", escaped(title))
	return p
}

func (p *page) beginFiles() {
	p.WriteString(`<table class="files"><thead><tr><th>File<th>Lines<th>Branches<th>Functions<tbody>` + "\n")
}

func (p *page) row(markup string, s Summary) {
	p.WriteString("<tr><td>" + markup)
	for _, ratio := range [...]Ratio{s.Lines, s.Branches, s.Functions} {
		p.WriteString("<td>")
		if ratio.Total > 0 {
			fmt.Fprintf(p, `<span class="bar"><i style="width:%s"></i></span><span class="percent">%[1]s</span> `+
				"<small>%d/%d</small>", ratio.Percent(), ratio.Hit, ratio.Total)
		}
	}
	p.WriteString("\n")
}

func sourcePage(path string, file *File, text string) []byte {
	p := newPage(path)
	p.beginFiles()
	p.row(`<a href="index.html">← All files</a>`, summarise(file))
	p.WriteString(`</table><table class="source"><tr><td>line<td>runs<td>branches<td>` + "\n")
	text = strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(strings.TrimPrefix(text, "\uFEFF"))
	number := int32(0)
	for source := range strings.Lines(text) {
		number++
		class, runs, branches := "", "", ""
		line := file.Lines[number]
		if line != nil {
			class, runs, branches = describe(line)
		}
		fmt.Fprintf(p, `<tr id="L%d" class="%s"><td><a href="#L%[1]d">%[1]d</a><td>%[3]s<td>%s<td>%s</tr>`+"\n",
			number, class, runs, branches, escaped(strings.TrimSuffix(source, "\n")))
	}
	p.WriteString("</table>\n")
	return p.Bytes()
}

func describe(line *Line) (class, runs, branches string) {
	var taken Ratio
	for _, count := range line.Branches {
		taken.count(count)
	}
	if taken.Total > 0 {
		branches = fmt.Sprintf("%d/%d", taken.Hit, taken.Total)
	}
	switch {
	case line.Runs == 0:
		class = "miss"
	case taken.Hit < taken.Total:
		class = "part"
	default:
		class = "hit"
	}
	return class, fmt.Sprint(line.Runs), branches
}
