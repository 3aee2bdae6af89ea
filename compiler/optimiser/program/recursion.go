package program

// findRecursion marks the functions that lie on a cycle of calls, by Tarjan's algorithm for strongly
// connected components. One more node stands for all pointers: a call through any of them
// may reach any function whose address is taken.
func (r *run) findRecursion() {
	pointers := entityID(len(r.entities))
	c := components{run: r, order: make([]int32, pointers+1), low: make([]int32, pointers+1)}
	for id := range pointers {
		if r.entities[id].function != nil && c.order[id] == 0 {
			c.visit(id)
		}
	}
}

type components struct {
	*run
	order   []int32 // by node, when it was reached; zero before that, and finishedNode once its component is known
	low     []int32 // by node, the least order on the stack that it leads to
	stack   []entityID
	reached int32
}

const finishedNode = 1<<31 - 1

func (c *components) eachCallee(id entityID, visit func(entityID)) {
	pointers := entityID(len(c.entities))
	if id == pointers {
		for target := range pointers {
			if c.entities[target].function != nil && c.entities[target].escapes {
				visit(target)
			}
		}
		return
	}
	f := c.entities[id].function
	for i, u := range f.uses {
		if u.calls == 0 {
			continue
		}
		callee := c.entities[f.targets[i]].definition
		if c.entities[callee].function != nil {
			visit(callee)
		}
	}
	if f.indirect {
		visit(pointers)
	}
}

func (c *components) visit(id entityID) {
	c.reached++
	c.order[id], c.low[id] = c.reached, c.reached
	first := len(c.stack)
	c.stack = append(c.stack, id)
	callsItself := false
	c.eachCallee(id, func(callee entityID) {
		callsItself = callsItself || callee == id
		if c.order[callee] == 0 {
			c.visit(callee)
			c.low[id] = min(c.low[id], c.low[callee])
		}
		c.low[id] = min(c.low[id], c.order[callee])
	})
	if c.low[id] != c.order[id] {
		return
	}
	members := c.stack[first:]
	for _, member := range members {
		c.order[member] = finishedNode
		c.low[member] = finishedNode
		if int(member) < len(c.entities) {
			c.entities[member].function.recursive = callsItself || len(members) > 1
		}
	}
	c.stack = c.stack[:first]
}
