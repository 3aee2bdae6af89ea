int main(int argc, char **argv) {
    int outer = 0x7fffffff;
    {
        int first = argc;
        outer += first; // overflows, and is reported from code at the function's end
    }
    outer = 1;
    {
        int second = argc;
        outer += second;
    }
    return outer - 2;
}
