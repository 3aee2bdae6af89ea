package main

import (
	"fmt"
	"html"
	"math"
	"strings"
)

// bar is a figure's title and its mean.
type bar struct {
	title string
	ratio float64
}

// chart draws ratios as an SVG, on a logarithmic scale. Bars start at 1, so a loss goes to the left.
func chart(bars []bar) []byte {
	const width, rowHeight, top, one, perDoubling = 860, 26, 34, 470, 50
	place := func(ratio float64) float64 { return one + perDoubling*math.Log2(ratio) }
	bottom := top + rowHeight*len(bars)
	text := fmt.Appendf(nil, `<svg xmlns="http://www.w3.org/2000/svg" width="%d" height="%d"`+
		` font-family="sans-serif" font-size="13">`+"\n"+`<rect width="100%%" height="100%%" fill="white"/>`+"\n"+
		`<text x="10" y="20" font-weight="bold">How many times as fast as the peer</text>`+"\n", width, bottom+24)
	for ratio := 1.0; ratio <= 64; ratio *= 4 {
		text = fmt.Appendf(text, `<path d="M%.0f %dV%d" stroke="#ccc"/>`+
			`<text x="%.0[1]f" y="%[4]d" text-anchor="middle" fill="#666">%[5]gx</text>`+"\n",
			place(ratio), top, bottom, bottom+16, ratio)
	}
	for i, b := range bars {
		y, left, right := top+rowHeight*i, min(one, place(b.ratio)), max(one, place(b.ratio))
		colour := "#2b7bba"
		if b.ratio < 1 {
			colour = "#d9822b"
		}
		text = fmt.Appendf(text, `<text x="10" y="%d">%s</text>`+
			`<rect x="%.1f" y="%d" width="%.1f" height="16" fill="%s"/><text x="%.1f" y="%[1]d">%.3[8]gx</text>`+"\n",
			y+17, html.EscapeString(strings.ReplaceAll(b.title, "`", "")), left, y+5, right-left, colour, right+6,
			b.ratio)
	}
	return append(text, "</svg>\n"...)
}
