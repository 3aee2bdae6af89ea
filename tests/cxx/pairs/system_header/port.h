// A system header's classes are analysed only at need, which must not change their tables.
#pragma GCC system_header
struct Port {
  virtual int first();
  virtual int second();
};
struct Socket : Port {
  int second();
};
int befriended(unsigned);
class Definer {
  friend int befriended(unsigned n) { return n + 1; }
};
