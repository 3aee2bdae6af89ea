#include <deque>
#include <list>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <tuple>
#include <unordered_map>
#include <variant>
#include <vector>

namespace geometry {
enum class Colour { red, green };
int made;
struct Named {
  std::string name = "shape";
  virtual ~Named() {}
};
class Shape : public virtual Named {
public:
  static int count;
  virtual int area() const = 0;

protected:
  Colour colour = Colour::green;
};
int Shape::count = 7;
template <class T, int N> struct Box : Shape {
  T sides[N];
  union {
    int tag;
    char letter;
  };
  Box(T side) : sides{side, side}, tag(65) { made++; }
  int area() const override {
    static int calls;
    calls++;
    return sides[0] * sides[1];
  }
};
} // namespace geometry

namespace {
int hidden = 3;
}

std::string greet(std::string who, const int &times) {
  std::string text = "hello " + who;
  auto shout = [times, &text](char mark) {
    text.append(times, mark);
  };
  shout('!');
  return text;
}

int main() {
  geometry::Box<short, 2> box(4);
  geometry::Shape &shape = box;
  std::vector<int> vector{1, 2, 3};
  std::map<std::string, long> map{{"one", 1}};
  std::set<unsigned> set{5};
  std::list<char> list{'a'};
  std::deque<double> deque{1.5};
  std::unordered_map<int, bool> hash{{2, true}};
  auto owned = std::make_unique<int>(9);
  auto shared = std::make_shared<int>(8);
  std::tuple<int, char> tuple{1, 'x'};
  std::optional<int> optional = 4;
  std::variant<int, std::string> variant = "text";
  auto method = &geometry::Shape::area;
  auto member = &geometry::Named::name;
  int area = (shape.*method)() + hidden;
  return greet(shape.*member, 2).size() + area + vector.size() == 0;
}
