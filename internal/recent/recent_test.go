package recent

import "testing"

func TestTheOldestAreForgotten(t *testing.T) {
	var s Store[int]
	s.Put("a", new(1), limit/2)
	s.Put("b", new(2), limit/2)
	s.Put("a", s.Take("a"), limit/2)
	s.Put("c", new(3), 1)
	got := [...]int{*s.Take("a"), *s.Take("b"), *s.Take("c"), *s.Take("c")}
	if got != [...]int{1, 0, 3, 0} {
		t.Errorf("got %v", got)
	}
	s.Put("huge", new(4), 2*limit)
	if *s.Take("huge") != 4 {
		t.Error("the newest value was forgotten")
	}
}
