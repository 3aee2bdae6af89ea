// Package coverage counts how often each part of a function runs, in the terms of gcov.
//
// A function is described by a flow graph whose nodes have source lines. The graphs of a unit are its notes (.gcno).
// Some arcs have a counter, and the program writes those to the unit's counts (.gcda). Any other arc takes what is
// left of the flow into its node, and leads to a later node or to the exit, so one pass finds every count.
package coverage

import "slices"

// Function is a flow graph.
type Function struct {
	Name          string
	File          string
	Line, EndLine int32
	Nodes         []Node
}

// NodeID indexes Function.Nodes.
type NodeID uint32

// The nodes that every function starts with.
const (
	entryNode NodeID = iota
	exitNode
)

// Node is a run of instructions that is entered only at its start. A call ends one, since it may not return.
type Node struct {
	Lines []Line
	Arcs  []Arc
}

// Line is a line of a source file.
type Line struct {
	File   string
	Number int32
}

// Arc leads to another node.
type Arc struct {
	To    NodeID
	Flags ArcFlags
}

// ArcFlags are numbered as in gcov.
type ArcFlags uint32

const (
	derived ArcFlags = 1 << iota // it has no counter
	fake                         // to the exit, for a call that does not return
	fallsThrough
)

// Counters is how many of the function's arcs have one. They are numbered in the order of the nodes.
func (f *Function) Counters() (count int) {
	for _, node := range f.Nodes {
		for _, arc := range node.Arcs {
			if arc.Flags&derived == 0 {
				count++
			}
		}
	}
	return count
}

// DropFromReturns takes a line out of the nodes that return, unless the function starts there too.
func (f *Function) DropFromReturns(line Line) {
	for i := range f.Nodes {
		node := &f.Nodes[i]
		if line.Number != f.Line && slices.Contains(node.Arcs, Arc{exitNode, derived}) {
			node.Lines = slices.DeleteFunc(node.Lines, func(l Line) bool { return l == line })
		}
	}
}

// Flow is how often a node ran, and how often each of its ways out was taken if it has a choice.
type Flow struct {
	Runs     uint64
	Branches []uint64
}

// Solve gives the flow of each node. The first is that of the function's entry.
func (f *Function) Solve(counters []uint64) []Flow {
	flows := make([]Flow, len(f.Nodes))
	for id, node := range f.Nodes {
		flow := &flows[id]
		var out uint64
		for _, arc := range node.Arcs {
			if arc.Flags&derived != 0 {
				continue
			}
			flow.Branches = append(flow.Branches, counters[0])
			flows[arc.To].Runs += counters[0]
			out, counters = out+counters[0], counters[1:]
		}
		if len(flow.Branches) < 2 {
			flow.Branches = nil
		}
		if NodeID(id) == entryNode {
			flow.Runs = out
		}
	}
	for id, node := range f.Nodes {
		if len(node.Arcs) > 0 && node.Arcs[0].Flags&(derived|fake) == derived {
			flows[node.Arcs[0].To].Runs += flows[id].Runs
		}
	}
	return flows
}
