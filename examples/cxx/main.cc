#include <iostream>
#include <stdexcept>

extern "C" int twice(int);

int main() {
    try {
        throw std::runtime_error("caught");
    } catch (const std::exception &error) {
        std::cout << error.what() << ' ' << twice(21) << '\n';
    }
}
