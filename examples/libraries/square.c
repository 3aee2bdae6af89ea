void host_report(const char *what, double value);

void plugin_run(double side) {
    host_report("area", side * side);
}
