// flags: -ftrivial-auto-var-init=zero
// What a variable's initialisation leaves out is zero, each time that its declaration is reached.
struct Plain { int a, b; };
struct Partial {
  int set, unset;
  Partial() : set(1) {}
};

__attribute__((noinline)) static bool wasDirty(int &n) {
  bool dirty = n != 0;
  n = 7;
  return dirty;
}

int main() {
  for (int turn = 0; turn < 3; turn++) {
    int scalar, array[50], variable[turn + 9];
    Plain plain;
    Partial partial;
    if (wasDirty(scalar) || wasDirty(array[49]) || wasDirty(variable[8]) || wasDirty(plain.b) ||
        wasDirty(partial.unset) || !wasDirty(partial.set))
      return 1;
  }
}
