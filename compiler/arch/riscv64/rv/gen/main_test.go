package main

import (
	"testing"

	"gob/compiler/internal/formtable"
)

func TestTableIsCurrent(t *testing.T) {
	err := formtable.Check("..", forms)
	if err != nil {
		t.Error(err)
	}
}
