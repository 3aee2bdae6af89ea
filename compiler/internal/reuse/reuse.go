// Package reuse sizes a worker's buffers for its next job, keeping their storage if it can.
package reuse

import "slices"

// Emptied returns buffer with no elements and room for n.
func Emptied[T any](buffer []T, n int) []T {
	if cap(buffer) < n {
		return make([]T, 0, max(n, 2*cap(buffer)))
	}
	return buffer[:0]
}

// Zeroed returns buffer with n zero elements.
func Zeroed[T any](buffer []T, n int) []T {
	if cap(buffer) < n {
		return Emptied(buffer, n)[:n]
	}
	clear(buffer[:n])
	return buffer[:n]
}

// Extended returns buffer with zero elements added, if it has fewer than n.
func Extended[T any](buffer []T, n int) []T {
	old := len(buffer)
	if old < n {
		buffer = slices.Grow(buffer, n-old)[:n]
		clear(buffer[old:])
	}
	return buffer
}

// Pop removes the last element of a stack, and returns it.
func Pop[T any](stack *[]T) T {
	last := len(*stack) - 1
	top := (*stack)[last]
	*stack = (*stack)[:last]
	return top
}
