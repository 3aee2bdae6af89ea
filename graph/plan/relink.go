package plan

import (
	"cmp"
	"fmt"
	"slices"

	"gob/graph"
	"gob/graph/digest"
	"gob/internal/parallel"
	"gob/internal/recent"
	"gob/linker"
)

// Links holds what the latest links have left for their next time. The zero value is ready for use.
type Links struct{ recent.Store[relink] }

// relink is what one link leaves.
type relink struct {
	linker linker.Memory
	// objects are its inputs. One gets its bytes here, in place of nil, when a second link has it. So a cold build
	// copies nothing, and nor does an edit copy the object that the next edit will replace.
	objects map[digest.Digest][]byte
}

// madeObject is an input of a link that an action has made.
type madeObject struct {
	action *graph.Action
	output int
	input  int // among the link's
}

// fetch gives the inputs their bytes.
func (r *relink) fetch(task *graph.Task, objects []madeObject, inputs []linker.Input) error {
	var missing []madeObject
	for _, o := range objects {
		sum, _ := o.action.Measure(o.output)
		in := &inputs[o.input]
		in.Data, in.Lasts = r.objects[sum]
		if in.Data == nil {
			missing = append(missing, o)
		}
	}
	errs := make([]error, len(missing))
	parallel.Loop{Pool: task, Batch: 8}.Run(len(missing), func(_, i int) {
		var outputs []graph.Output
		o := missing[i]
		outputs, errs[i] = o.action.Outputs()
		if errs[i] != nil {
			return
		}
		in := &inputs[o.input]
		in.Data = outputs[o.output].Data
		if in.Lasts && !outputs[o.output].Lasts {
			in.Data = slices.Clone(in.Data)
		}
	})
	r.objects = make(map[digest.Digest][]byte, len(objects))
	for _, o := range objects {
		sum, _ := o.action.Measure(o.output)
		r.objects[sum] = nil
		if inputs[o.input].Lasts {
			r.objects[sum] = inputs[o.input].Data
		}
	}
	if len(missing) < len(objects) {
		kept := len(objects) - len(missing)
		task.Explain(fmt.Sprintf("%d of its %d objects were kept from the last link", kept, len(objects)))
	}
	return cmp.Or(errs...)
}

func (r *relink) size() (size int) {
	const tablesPerObject = 1 << 10
	for _, data := range r.objects {
		size += len(data) + len(data)/4 + tablesPerObject
	}
	return size
}
