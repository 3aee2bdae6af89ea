package flow

import (
	"slices"

	"gob/compiler/ast"
	"gob/compiler/diag"
)

// This file finds a variable that is changed and used with no sequence point between (C17 6.5p2).

// access is a use of a variable in the current full expression.
type access struct {
	local  ast.LocalID
	writes bool
}

// maxAccesses bounds the operands that are compared.
const maxAccesses = 32

// unsequenced looks at two operands, whose accesses begin at start and at middle.
func (c *Checker) unsequenced(start, middle int) {
	if len(c.accesses)-start > maxAccesses {
		return
	}
	for _, a := range c.accesses[start:middle] {
		for _, b := range c.accesses[middle:] {
			if a.local == b.local && (a.writes || b.writes) {
				c.warnUnsequenced(a.local)
			}
		}
	}
}

// rewritten notes a store of an operand, whose accesses run from start to end.
func (c *Checker) rewritten(id ast.LocalID, operand ast.NodeID, start, end int) {
	op := c.f.Node(operand).Op
	isDirect := op == ast.AssignOp || op >= ast.Add && op <= ast.PtrAdd
	if isDirect && !c.isCXX() && end-start <= maxAccesses && slices.Contains(c.accesses[start:end], access{id, true}) {
		c.warnUnsequenced(id)
	}
	c.accesses = append(c.accesses, access{id, true})
}

func (c *Checker) warnUnsequenced(id ast.LocalID) {
	c.warn(diag.SequencePoint, "'%s' is changed and used in no fixed order", c.nameOf(id))
}
