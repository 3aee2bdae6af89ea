package parallel

// ReserveStack gives the goroutine at once the stack that most work needs. Growing it by doubling would copy it
// several times from deep in a call, and each frame copied faults in a page of the executable's tables.
func ReserveStack() { useStack(nil) }

// useStack has a large frame, which it does not touch: the room for the argument of never, which is nil.
//
//go:noinline
func useStack(never func([48 << 10]byte)) {
	if never != nil {
		never([48 << 10]byte{})
	}
}
