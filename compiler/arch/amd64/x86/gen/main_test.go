package main

import (
	"testing"

	"gob/compiler/internal/formtable"
)

func TestTableIsCurrent(t *testing.T) {
	if err := formtable.Check("..", generate); err != nil {
		t.Error(err)
	}
}
