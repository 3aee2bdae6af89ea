volatile int sink;

__attribute__((noinline)) void observe(const char *text, int value) { sink = value + *text; }

namespace geometry {
int calls = 4;

template <class T> struct Box {
    T width, height;
    T area(T scale) const {
        T product = width * height * scale;
        observe("area", product);
        return product;
    }
};

inline double measure(const Box<int> &box, int times) {
    Box<int> copy = box;
    double half = copy.width / 2.0;
    calls++;
    return box.area(times) + copy.width * copy.height + half;
}
}

int main(int argc, char **) {
    geometry::Box<int> box{argc + 2, argc + 6};
    return geometry::measure(box, argc + 1) != 64.5 + argc;
}
