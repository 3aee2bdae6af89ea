package config

// Mapped returns the result of change for each element.
func Mapped[From, To any](list []From, change func(From) To) []To {
	results := make([]To, len(list))
	for i, element := range list {
		results[i] = change(element)
	}
	return results
}

// Unique returns the first of each distinct element, in order.
func Unique[T comparable](list []T) []T {
	seen := make(map[T]bool, len(list))
	unique := make([]T, 0, len(list))
	for _, element := range list {
		if !seen[element] {
			seen[element] = true
			unique = append(unique, element)
		}
	}
	return unique
}
