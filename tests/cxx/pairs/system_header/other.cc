#include "port.h"
int Socket::second() { return 3; }
int Port::second() { return 2; }
int Port::first() { return 1; }
