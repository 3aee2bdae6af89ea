#include <assert.h>
#include <count.h>

int main(void) {
    assert(count_words("") == 0);
}
