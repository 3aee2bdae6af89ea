package config

import (
	"iter"
	"strings"

	"github.com/zclconf/go-cty/cty"

	"gob/internal/secret"
)

// followSecrets makes a secret of any new text that a function has made out of one, as upper and substr do.
func followSecrets(secrets *secret.Set, args []cty.Value, result cty.Value) {
	if secrets.Empty() {
		return
	}
	plain := map[string]bool{}
	around := "" // the arguments that hold secrets, without them
	for text := range textsIn(cty.TupleVal(args)) {
		if secrets.In(text) {
			around += secrets.Hide(text) + "\x00"
		} else {
			plain[text] = true
		}
	}
	if around == "" {
		return
	}
	for text := range textsIn(result) {
		if !plain[text] && !strings.Contains(around, text) && !secrets.In(text) {
			secrets.Add(text, secret.Mask)
		}
	}
}

// textsIn yields the text and numbers in a value, at any depth.
func textsIn(v cty.Value) iter.Seq[string] {
	return func(yield func(string) bool) {
		for _, inner := range cty.DeepValues(v) {
			text, ok := scalarText(inner)
			if ok && !yield(restore(text)) {
				return
			}
		}
	}
}
