// flags: -std=c++17
// An implicit operator= can override, and an array is bound with the constructors that its initialiser's form allows.
struct Derived;
struct Base {
  virtual Derived &operator=(const Derived &);
};
struct Derived : Base {
  int n;
  Derived(int n) : n(n) {}
};
Derived &Base::operator=(const Derived &) { return static_cast<Derived &>(*this); }

struct Element {
  char by = 'd';
  Element() {}
  explicit Element(Element &) : by('e') {}
  template <class T> Element(T &) : by('t') {}
};

int main() {
  Derived target(1), source(2);
  Base &base = target;
  base = source;
  Element array[1];
  auto [copied] = array;
  auto [direct](array);
  return target.n != 2 || copied.by != 't' || direct.by != 'e';
}
