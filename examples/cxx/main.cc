#include <iostream>
#include <ranges>
#include <stdexcept>
#include <vector>

extern "C" int twice(int);

template <std::ranges::range Numbers> int total(const Numbers &numbers) {
    int sum = 0;
    for (int n : numbers | std::views::transform(twice))
        sum += n;
    return sum;
}

int main() {
    try {
        throw std::runtime_error("caught");
    } catch (const std::exception &error) {
        std::cout << error.what() << ' ' << total(std::vector{1, 20}) << '\n';
    }
}
