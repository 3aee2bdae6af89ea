#include <dlfcn.h>
#include <shapes.h>
#include <stdio.h>

void host_report(const char *what, double value) {
    printf("%s %g\n", what, value);
}

int main(void) {
    host_report("diagonal", shapes_diagonal(3, 4));

    void *plugin = dlopen("square.so", RTLD_NOW);
    if (!plugin) {
        fprintf(stderr, "%s\n", dlerror());
        return 1;
    }
    void (*run)(double) = (void (*)(double))dlsym(plugin, "plugin_run");
    run(3);
    return 0;
}
